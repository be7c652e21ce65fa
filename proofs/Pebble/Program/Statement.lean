import Pebble.Period.Statement

/-! The formula as the Rust code runs it, and what is claimed of it. `Program/Main.lean` proves each claim.

The definitions follow `start.rs`, `descent.rs`, `label.rs` and `mod.rs` in `src/one_pile/formula/`, turn for turn, but
on integers with no bound. The vector `m` holds the three moves. Where Rust carries a shift beside its vector `v`, it is
worked out here as `v.dot m`. A loop is a `partial_fixpoint`, whose value is `none` if it never ends. -/

namespace Pebble

namespace Program

open LensFormula (below middle)

/-- Rounded down, with `none` for ∞. -/
def quotient (over under : Int) : Option Int := if under = 0 then none else some (over.fdiv under)

/-! ### The start -/

/-- An odd `unit` with a positive shift, and two of three even vectors that add up to a multiple of it. -/
structure Start where
  unit : Vec
  u : Vec
  v : Vec

/-- Its shift is `ε = c - a - b`. -/
def g : Vec := ⟨-1, -1, 1⟩

/-- Where a game lies. -/
inductive Place
  | outside
  | lens (odd : Int) (isDoubleCase : Bool)
  /-- On the line, within a lens. -/
  | line

/-- The test for a lens. It leaves out the strip `ε < b - 2a ≤ 2ε`. -/
def place (m : Vec) : Place :=
  let a := m.x
  let b := m.y
  let ε := g.dot m
  let off := if 0 < ε then ε else -ε
  let above := if 0 < ε then ε else 0
  if ¬(2 * off < a ∧ off + above < b - 2 * a) then .outside else
  let k := (b + a) / (2 * a)
  let β := (b + a) % (2 * a) - a
  if ¬(off + β < a ∧ off - β < a) then .outside else
  let σ : Int := if above < β then 1 else -1
  if 0 < off then .lens (2 * k + σ) (0 < ε ∧ σ < 0) else .line

def outside (m : Vec) : Start :=
  let k := (m.z + m.x) / (m.x + m.y)
  ⟨⟨1, 0, 0⟩, ⟨1, -1, 0⟩, ⟨k, k + 1, -1⟩⟩

/-- The forms `F₁`, `F₂` and `F₃`, on a vector `(x₁, x₂, 0)`. -/
def shifts (m : Vec) (odd : Int) (x : Vec) : Vec :=
  let tilt := (x.x + odd * x.y) • g
  ⟨(x - tilt).dot m, (x + tilt).dot m, (x + (x.x + x.y) • g).dot m⟩

/-- Three vectors with the sum 0 that separate the zeros of the forms, by Euclid's algorithm on all three. -/
def fareyTriangle (m : Vec) (odd : Int) (u v : Vec) : Option (Vec × Vec × Vec) := do
  let under := shifts m odd u
  let over := shifts m odd v
  let p := quotient over.x under.x
  let q := quotient over.y under.y
  let r := if p = q then p else quotient over.z under.z
  let n ← middle p q r
  let v := v - n • u
  if p ≠ q ∧ p ≠ r ∧ q ≠ r then
    let byRank p := if below p (some n) then u - v else if p = some n then -u else v
    some (byRank p, byRank q, byRank r)
  else fareyTriangle m odd v u
partial_fixpoint

/-- Adds `g` to a vector `(x₁, x₂, 0)` that is odd. -/
def even (f : Vec) : Vec := f + ((f.x + f.y) % 2) • g

def within (m : Vec) (odd : Int) (isDoubleCase : Bool) : Option Start := do
  let (_, f₂, f₃) ← fareyTriangle m odd ⟨1, 0, 0⟩ ⟨0, 1, 0⟩
  let ε := g.dot m
  let isFlipped := isDoubleCase ∧ (shifts m odd f₂).z.natAbs < 2 * ε ∧ (shifts m odd f₃).y.natAbs < 2 * ε
  some ⟨if 0 < ε then g else -g, even (if isFlipped then -f₂ else f₂), even f₃⟩

def start (m : Vec) : Option Start :=
  match place m with
  | .outside => outside m
  | .lens odd isDoubleCase => within m odd isDoubleCase
  | .line => none

/-! ### The descent -/

/-- Puts first the side that is longer than the other two together, if there is one. -/
def longFirst (m x y z : Vec) : Option (Vec × Vec × Vec) :=
  if 0 < (y - x - z).dot m then some (y, x, z)
  else if 0 < (z - x - y).dot m then some (z, y, x)
  else if 0 < (x - y - z).dot m then some (x, y, z)
  else none

/-- Takes the two shorter sides from the longest, for as long as it is longer than both together. -/
def middleTriangle (m x y z : Vec) : Option (Vec × Vec × Vec) := do
  match longFirst m x y z with
  | none => some (x, y, z)
  | some (x, y, z) =>
    let n ← quotient ((-x).dot m) ((y + z).dot m)
    middleTriangle m (x + (n + 1) • (y + z)) y z
partial_fixpoint

/-- Takes away an even multiple of the unit, to bring the shift into `[-L, L)`. -/
def link (m unit v : Vec) : Option Vec := do
  let n ← quotient ((v + unit).dot m) (2 * unit.dot m)
  some (v - (2 * n) • unit)

/-- The two links of the hexagon or the triangle in which the descent ends. -/
def descend (m : Vec) (s : Start) : Option (Vec × Vec) := do
  let u ← link m s.unit s.u
  let v ← link m s.unit s.v
  let (u, v) := if 0 < (u + v).dot m then (u, v) else (-u, -v)
  let (x, y, z) := (s.unit - u, s.unit - v, u + v - s.unit)
  if ¬0 < z.dot m then some (u, v)
  else if ¬(0 < x.dot m ∧ 0 < y.dot m) then some (x + y, if 0 < x.dot m then u else v)
  else
    let (x, y, z) ← middleTriangle m x y z
    some (x - y, x - z)

/-! ### The label and the class -/

/-- The label at right angles to two links. -/
def across (u v : Vec) : Vec := if (u.cross v).x < 0 then -u.cross v else u.cross v

def label (m : Vec) : Option Vec := do
  let (u, v) ← descend m (← start m)
  some (across u v)

/-- The class, from the winding `ℓ × m`. A game with no label has no sum. -/
def classOf (m : Vec) : Bool × Bool × Bool :=
  match label m with
  | some ℓ => Stages.allowed (ℓ.cross m)
  | none => (false, false, false)

end Program

/-- Both loops end and no quotient that is used is infinite: every game has a label, but on the line within a lens. -/
def ProgramTotal : Prop := ∀ a b c : Nat, 0 < a → a < b → b < c →
  Program.place ⟨a, b, c⟩ ≠ .line → ∃ ℓ, Program.label ⟨a, b, c⟩ = some ℓ

/-- The program says exactly which sums of two moves the period divides. -/
def ProgramCorrect : Prop := ∀ a b c : Nat, 0 < a → a < b → b < c → IsClass a b c (Program.classOf ⟨a, b, c⟩)

/-- The program's winding has the slack of the formula's, so the two certify the same periods. -/
def ProgramSlack : Prop := ∀ (a b c : Nat) ℓ, 0 < a → a < b → b < c →
  Program.label ⟨a, b, c⟩ = some ℓ → slack (ℓ.cross ⟨a, b, c⟩) = slack (windingOf a b c)

end Pebble
