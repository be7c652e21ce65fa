import Pebble.Formula
import Programs.Input

/-! `classof` prints the class of each game: 1 for `a + b`, plus 2 for `a + c`, plus 4 for `b + c`. -/

def main : IO UInt32 := answerEachGame fun a b c =>
  let (ab, ac, bc) := Pebble.classOf a b c
  ab.toNat + 2 * ac.toNat + 4 * bc.toNat
