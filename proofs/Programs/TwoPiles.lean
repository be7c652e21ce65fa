import Pebble.TwoPiles.Statement

/-! `twopiles` runs the checks for two piles. It answers one question to a line, whose parts are parted by `|`:

    fan | N | moves | vectors      prints whether `check` passes
    edge | Y u v | moves           prints whether `edgeCheck` passes
    reduce | N | vectors | x y     prints the position that `reduce` gives

A list of moves or vectors is just their entries in order. -/

open Pebble.TwoPiles

def words (text : String) : List String := (text.split Char.isWhitespace).toStringList.filter (· ≠ "")

def pairs : List α → Option (List (α × α))
  | [] => some []
  | [_] => none
  | a :: b :: rest => ((a, b) :: ·) <$> pairs rest

def readMoves (entries : List String) : Option Moves := entries.mapM String.toNat? >>= pairs

def readVectors (entries : List String) : Option (List Vec) := do
  return (← entries.mapM String.toInt? >>= pairs).map fun (x, y) => ⟨x, y⟩

def answer : List (List String) → Option String
  | [["fan"], [N], moves, v] => do return toString (check (← readMoves moves) (← N.toNat?) (← readVectors v))
  | [["edge"], [Y, u, v], moves] => do
    return toString (edgeCheck (← readMoves moves) (← Y.toNat?) (← u.toNat?) (← v.toNat?))
  | [["reduce"], [N], v, [x, y]] => do
    let z := reduce (← N.toNat?) (← readVectors v) ⟨← x.toInt?, ← y.toInt?⟩
    return s!"{z.x} {z.y}"
  | _ => none

/-- Blank lines are skipped, and a bad line ends the run. -/
def main : IO UInt32 := do
  let stdin ← IO.getStdin
  let stdout ← IO.getStdout
  repeat
    let line ← stdin.getLine
    if line.isEmpty then break
    if (words line).isEmpty then continue
    let some text := answer ((line.splitOn "|").map words)
      | IO.eprintln s!"expected a question of fan, edge or reduce: {line.trimAscii}"; return 1
    stdout.putStrLn text
  return 0
