import Lean

/-! `lake env lean --run Audit.lean` reads the compiled form of every other Lean file below this folder. It fails if any
declaration rests on `sorry` or on an axiom beyond Lean's three, or if a claim that is not listed as open has no proof.
A claim is a definition of type `Prop` in a file named `Statement.lean`. -/

open Lean

def standardAxioms : List Name := [``propext, ``Classical.choice, ``Quot.sound]

def openClaims : List Name := [`Pebble.WardOffTheLine]

/-- The modules that have a source file, whether or not anything imports them. -/
def sourceModules : IO (Array Name) := do
  let paths ← System.FilePath.walkDir "." fun folder => pure (folder.fileName != ".lake")
  let sources := paths.filter (·.extension == some "lean")
  let modules := sources.map fun path => (path.withExtension "").components.tail.foldl Name.str .anonymous
  return modules.erase `Audit |>.qsort Name.lt

/-- Prints each claim of the modules with its proof, and gives the number of declarations and the faults. -/
def audit (modules : Array Name) : IO (Nat × Array String) := do
  let env ← importModules (modules.map ({ module := · })) {}
  let declared (module : Name) := env.header.moduleData[(env.getModuleIdx? module).get!.toNat]!.constants
  let constants := modules.flatMap declared
  let mut faults := #[]
  -- Each constant is visited once, so a fault is blamed on the first declaration that leads to it.
  let mut seen : Std.HashSet Name := {}
  for constant in constants do
    let mut pending := [constant.name]
    repeat
      let name :: rest := pending | break
      pending := rest
      if seen.contains name then continue
      seen := seen.insert name
      let some used := env.find? name | throw (.userError s!"unknown constant {name}")
      if used.isAxiom && !standardAxioms.contains name then
        faults := faults.push s!"{constant.name} rests on the axiom {name}"
      pending := used.getUsedConstantsAsSet.toList ++ pending
  for claim in (modules.filter (·.getString! == "Statement")).flatMap declared do
    unless claim.isDefinition && claim.type.isProp do continue
    match constants.find? fun proof => proof.isTheorem && proof.type.isConstOf claim.name with
    | some proof => IO.println s!"{claim.name}: proved by {proof.name}"
    | none =>
      if openClaims.contains claim.name then IO.println s!"{claim.name}: open"
      else faults := faults.push s!"{claim.name} has no proof"
  return (constants.size, faults)

def main : IO UInt32 := do
  initSearchPath (← findSysroot)
  -- Each program has a `main` of its own, so they cannot be imported together.
  let (programs, library) := (← sourceModules).partition (·.getRoot == `Programs)
  let results ← (#[library] ++ programs.map (#[·])).mapM audit
  let faults := results.flatMap (·.2)
  for fault in faults do IO.eprintln fault
  unless faults.isEmpty do return 1
  IO.println s!"All {(results.map (·.1)).sum} declarations rest on no axiom but {standardAxioms}."
  return 0
