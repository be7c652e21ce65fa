import Pebble.Period.Slack
import Pebble.Program.Scale
import Pebble.Program.Strip

/-! `program_total`, `program_correct` and `program_slack`: the claims of `Program/Statement.lean`. -/

namespace Pebble

namespace Program

open Play Stages

variable {G : Game} {a b c : Nat}

/-- With no common factor, a game is on the line within a lens, or the program finds it a label. -/
theorem label_cases (cop : G.Coprime) :
    (place G.moves = .line ∧ IsLens G.a G.b G.c ∧ G.a + G.b = G.c) ∨ ∃ ℓ, label G.moves = some ℓ ∧ Labels G ℓ := by
  have finish {s} (starts : start G.moves = some s) : (∃ u v, descend G.moves s = some (u, v) ∧ Labels G (u.cross v)) →
      ∃ ℓ, label G.moves = some ℓ ∧ Labels G ℓ :=
    fun ⟨u, v, ends, labels⟩ => ⟨_, by simp [label, starts, ends], labels.across⟩
  rcases place_cases G with ⟨here, out | ⟨⟨L⟩, strip⟩⟩ | line | ⟨L, here⟩
  · obtain ⟨w, ready⟩ := outside_ready out
    exact .inr (finish (by rw [start, here]) (ready.descend cop))
  · exact .inr (finish (by rw [start, here]) ⟨_, _, descend_strip L strip, labels_strip cop L strip⟩)
  · exact .inl line
  · rcases eq : LensFormula.stage3 G.a G.b G.c with ⟨f₁, f₂, f₃⟩
    obtain ⟨w, ready⟩ := within_ready cop L eq
    exact .inr (finish (by simp only [start, here, within_eq L, eq]) (ready.descend cop))

theorem allowed_smul {k : Int} (ne : k ≠ 0) (h : Vec) : allowed (k • h) = allowed h := by
  simp only [allowed, Vec.smul_x, Vec.smul_y, Vec.smul_z, ← Int.mul_sub, Int.natAbs_mul,
    Nat.mul_le_mul_left_iff (Int.natAbs_pos.2 ne)]

/-- The same with any common factor. -/
theorem label_spec (pos : 0 < a) (ab : a < b) (bc : b < c) :
    (place ⟨a, b, c⟩ = .line ∧ ¬periodDividesASum a b c) ∨ ∃ ℓ, label ⟨a, b, c⟩ = some ℓ ∧
      IsClass a b c (allowed (ℓ.cross ⟨a, b, c⟩)) ∧ slack (ℓ.cross ⟨a, b, c⟩) = slack (windingOf a b c) := by
  have none := (exceptions a b c pos ab bc).2
  obtain ⟨k, a, b, c, k0, ⟨pos', ab', bc'⟩, one, moves, rfl, rfl, rfl⟩ := exists_primitive pos ab bc
  have k0' := Int.natCast_pos.2 k0
  have scaled : (⟨(k * a : Nat), (k * b : Nat), (k * c : Nat)⟩ : Vec) = (k : Int) • (game a b c pos' ab' bc').moves :=
    rfl
  rw [scaled, place_smul k0', label_smul k0']
  rcases label_cases (G := game a b c pos' ab' bc') (game_coprime one) with ⟨here, lens, line⟩ | ⟨ℓ, found, labels⟩
  · obtain rfl : a + b = c := by simp only [game] at line; omega
    refine .inl ⟨here, none ⟨(Nat.mul_add ..).symm, (isLens_line pos).1 ?_⟩⟩
    rw [← Nat.mul_add]
    exact (isLens_stretch k0' ..).2 lens
  have cross (m : Vec) : ℓ.cross ((k : Int) • m) = (k : Int) • ℓ.cross m := by ext <;> simp [Vec.cross] <;> grind
  have is := isClass_of_hasClass labels.1
  refine .inr ⟨ℓ, found, ?_, ?_⟩
  · rw [cross, allowed_smul (by omega)]
    exact isClass_stretch k0 is
  · rw [cross, Period.slack_smul (by omega), windingOf, moves]
    refine Period.slack_eq (game_coprime one) labels (winds_formula (game_coprime one) fun lens line => ?_)
    obtain rfl : a + b = c := by simp only [game] at line; omega
    exact line_no_sum pos' ((isLens_line pos').1 lens).1 ((isLens_line pos').1 lens).2 (dividesASum_of_allowed is)

theorem label_line {m : Vec} (here : place m = .line) : label m = none := by simp [label, start, here]

end Program

open Program

theorem program_total : ProgramTotal := fun _ _ _ pos ab bc off =>
  ((label_spec pos ab bc).resolve_left (off ·.1)).imp fun _ => And.left

theorem program_correct : ProgramCorrect := fun a b c pos ab bc => by
  rcases label_spec pos ab bc with ⟨here, none⟩ | ⟨ℓ, found, is, -⟩
  · simpa [Program.classOf, label_line here, IsClass, periodDividesASum] using none
  · rwa [Program.classOf, found]

theorem program_slack : ProgramSlack := fun a b c ℓ pos ab bc found => by
  rcases label_spec pos ab bc with ⟨here, -⟩ | ⟨ℓ', found', -, same⟩
  · simp [label_line here] at found
  · exact Option.some.inj (found'.symm.trans found) ▸ same

end Pebble
