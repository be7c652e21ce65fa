import Pebble.Period.Statement
import Programs.Input

/-! `periodof` prints the least period of each game, or 0 if the theorems certify none. -/

def main : IO UInt32 := answerEachGame fun a b c => (Pebble.periodOf a b c).getD 0
