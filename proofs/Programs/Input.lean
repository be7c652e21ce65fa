/-! The input that `classof` and `periodof` read: one game to a line, as three ascending moves. -/

/-- Prints the answer for each game on the standard input. Blank lines are skipped, and a bad line ends the run. -/
def answerEachGame (answer : Nat → Nat → Nat → Nat) : IO UInt32 := do
  let stdin ← IO.getStdin
  let stdout ← IO.getStdout
  repeat
    let line ← stdin.getLine
    if line.isEmpty then break
    let words := (line.split Char.isWhitespace).toStringList.filter (· ≠ "")
    if words.isEmpty then continue
    let some [a, b, c] := words.mapM String.toNat?
      | IO.eprintln s!"expected three whole numbers: {line.trimAscii}"; return 1
    unless 0 < a ∧ a < b ∧ b < c do
      IO.eprintln s!"the moves must be positive and ascending: {a} {b} {c}"
      return 1
    stdout.putStrLn (toString (answer a b c))
  return 0
