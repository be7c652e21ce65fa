import Pebble.Main
import Pebble.Program.Descent

/-! The program's start is ready for the descent: `outside_ready` outside the lenses, and `within_ready` in them.
`place_cases` compares its test for a lens with that of the formula. -/

namespace Pebble.Program

open Game LensFormula Reduce Stages

variable {G : Game}

theorem shift_g : G.shift g = G.c - G.a - G.b := by simp [shift, g]; omega

/-- The strip that the program leaves out of the lenses. -/
def InStrip (G : Game) : Prop := G.b - 2 * G.a ≤ 2 * (G.c - G.a - G.b)

theorem place_cases (G : Game) :
    (place G.moves = .outside ∧ (¬IsLens G.a G.b G.c ∨ Nonempty (Lens G) ∧ InStrip G)) ∨
    (place G.moves = .line ∧ IsLens G.a G.b G.c ∧ G.a + G.b = G.c) ∨
    ∃ L : Lens G, place G.moves = .lens L.K L.Double := by
  have division := Int.ediv_mul_add_emod (G.b + G.a) (2 * G.a)
  have lens (h : IsLens G.a G.b G.c) := Lens.of_inLens ((inLens_iff ..).2 h)
  have off (ε : Int) : (if 0 < ε then ε else -ε) = ε.natAbs := by omega
  have first_two : G.moves.x = G.a ∧ G.moves.y = G.b := ⟨rfl, rfl⟩
  simp only [place, dot_moves, shift_g, off, first_two, IsLens, InStrip] at lens ⊢
  clear off first_two
  generalize (G.b + G.a) / (2 * G.a) = k, (G.b + G.a) % (2 * G.a) = r, hε : G.c - G.a - G.b = ε at *
  by_cases first : 2 * (ε.natAbs : Int) < G.a ∧ ε.natAbs + (if 0 < ε then ε else 0) < G.b - 2 * G.a
  case neg =>
    exact .inl ⟨if_pos first, Classical.or_iff_not_imp_left.2 fun h => ⟨lens (by omega) (by omega), by omega⟩⟩
  rw [if_neg (not_not_intro first)]
  by_cases second : ε.natAbs + (r - G.a) < G.a ∧ ε.natAbs - (r - G.a) < G.a
  case neg => exact .inl ⟨if_pos second, .inl (by omega)⟩
  rw [if_neg (not_not_intro second)]
  by_cases off : 0 < (ε.natAbs : Int)
  case neg => exact .inr (.inl ⟨if_neg off, by omega, by omega⟩)
  rw [if_pos off]
  refine .inr (.inr ⟨{
    ε, k, β := r - G.a, σ := if (if 0 < ε then ε else 0) < r - G.a then 1 else -1
    c_eq := by omega, b_eq := by rw [Int.mul_comm 2, Int.mul_assoc]; omega, ε_ne := by omega
    narrow := first.1, inside := by omega, far := by omega, σ_eq := by clear first second off; omega }, ?_⟩)
  refine congrArg (Place.lens _) (decide_eq_decide.2 ?_)
  simp only [Lens.Double]
  clear first second off
  omega

/-- The program starts from the first and the third vector of the outer formula. -/
theorem outside_ready (out : ¬IsLens G.a G.b G.c) :
    ∃ w, Ready G w (outside G.moves).unit (outside G.moves).u (outside G.moves).v := by
  obtain ⟨w, first, second, third⟩ := Outer.three_links out
  have unit : G.shift ⟨1, 0, 0⟩ = G.a := by simp [shift]
  have any {v} (link : G.Link w G.a (center G.moves v)) : LinkMod G w ⟨1, 0, 0⟩ v :=
    (LinkMod.of_link (unit ▸ link) (by have := Outer.center_range (G := G) v; omega)).add
      ((v.dot G.moves + G.moves.x) / (2 * G.moves.x)) (by ext <;> simp [center])
  simp only [outerVectors] at first second third
  simp only [outside]
  generalize (G.moves.z + G.moves.x) / (G.moves.x + G.moves.y) = k at *
  exact ⟨w, unit ▸ G.a_pos, (any first).neg, any third, (any second).neg.add 0 (by ext <;> simp <;> omega),
    parities_of_basis (e := ⟨1, 0, 0⟩) rfl (by simp; omega) (by simp [Vec.dot, Vec.cross])⟩

/-- A vector whose link holds for `w` gives a link with each multiple of `g` that makes it even. -/
theorem link_of_holds {L : Lens G} {w : Move} {f v : Vec} (cop : G.Coprime) (holds : L.Holds w f) (n : Int)
    (same : v = f + n • g) (even : (f.x + f.y + f.z + n) % 2 = 0) : LinkMod G w L.unit v := fun k => by
  rw [L.shift_unit]
  have zero : L.y g = 0 := by
    rcases L.unit_cases with ⟨-, -, h⟩ | ⟨-, -, h⟩
    · rw [g, ← h, L.y_unit]
    · rw [show g = -L.unit by rw [h]; rfl, L.y_neg, L.y_unit]; rfl
  refine holds.link cop (by ext <;> simp [same, L.y_add, L.y_smul, L.y_unit, zero]) ?_
  simp only [same, g, Vec.add_x, Vec.add_y, Vec.add_z, Vec.smul_x, Vec.smul_y, Vec.smul_z, Int.mul_assoc]
  omega

theorem shifts_eq (L : Lens G) {x : Vec} (flat : x.z = 0) : shifts G.moves L.K x =
    ⟨(forms G.a G.b G.c).1.dot x, (forms G.a G.b G.c).2.1.dot x, (forms G.a G.b G.c).2.2.dot x⟩ := by
  simp only [shifts, dot_moves, shift_add, shift_sub, shift_smul, shift_g, L.ε_eq, L.forms_eq]
  ext <;> simp only [shift, Vec.dot, flat] <;> grind

/-- The program's loop follows stage 2, if that stops in time. Where two quotients agree, the third does not matter. -/
theorem fareyTriangle_eq (L : Lens G) {F₁ F₂ F₃ u v : Vec} (eq : forms G.a G.b G.c = (F₁, F₂, F₃)) (basis : Basis u v)
    (n : Nat) (stops : Separates F₁ F₂ F₃ (LensFormula.euclid F₁ F₂ F₃ n u v)) :
    fareyTriangle G.moves L.K u v = some (LensFormula.euclid F₁ F₂ F₃ n u v) := by
  have independent := L.forms_independent
  rw [eq] at independent
  obtain ⟨h₁₂, h₁₃, h₂₃⟩ := independent
  induction n generalizing u v with
  | zero => exact absurd stops.basis.det (by simp [LensFormula.euclid])
  | succ n ih =>
    obtain ⟨q, mid, -⟩ := middle_spec (h₁₂.finite basis) (h₁₃.finite basis) (h₂₃.finite basis)
    have same (F : Vec) : quotient (F.dot v) (F.dot u) = LensFormula.quotient F u v := rfl
    rw [fareyTriangle]
    simp only [shifts_eq L basis.flat_u, shifts_eq L basis.flat_v, eq, same]
    simp only [LensFormula.euclid, mid, Option.getD_some] at stops ⊢
    generalize LensFormula.quotient F₁ u v = p₁, LensFormula.quotient F₂ u v = p₂,
      LensFormula.quotient F₃ u v = p₃ at *
    by_cases tie : p₁ = p₂
    · subst tie
      have twice : middle p₁ p₁ p₁ = middle p₁ p₁ p₃ := by
        cases p₁ <;> cases p₃ <;> simp [middle, below] <;> grind
      simpa [twice, mid] using ih (basis.next q) (by simpa using stops)
    by_cases tie' : p₁ = p₃ ∨ p₂ = p₃
    · simp only [if_pos (Or.inr tie'), if_neg tie, mid, Option.bind_eq_bind, Option.bind_some] at stops ⊢
      rw [if_neg fun h => tie'.elim h.2.1 h.2.2]
      exact ih (basis.next q) stops
    · simp [tie, not_or.1 tie', mid]

/-- In a lens, the program starts from the last two vectors of stage 3. -/
theorem within_eq (L : Lens G) : within G.moves L.K L.Double =
    some ⟨L.unit, even (stage3 G.a G.b G.c).2.1, even (stage3 G.a G.b G.c).2.2⟩ := by
  have sep := L.stage2_separates
  have ends : fareyTriangle G.moves L.K ⟨1, 0, 0⟩ ⟨0, 1, 0⟩ = some (stage2 G.a G.b G.c) :=
    fareyTriangle_eq L rfl ⟨rfl, rfl, .inl rfl⟩ _ sep
  simp only [within, ends, stage3, Option.bind_eq_bind, Option.bind_some, shifts_eq L sep.basis.flat_v,
    shifts_eq L (sep.basis.third sep.sum).1.flat_u, dot_moves, shift_g, L.ε_eq, L.oddK_eq, decide_eq_true_eq,
    L.double_iff, and_assoc]
  congr 2
  · split <;> rfl
  · split <;> rfl

theorem within_ready (cop : G.Coprime) (L : Lens G) {f₁ f₂ f₃ : Vec} (eq : stage3 G.a G.b G.c = (f₁, f₂, f₃)) :
    ∃ w, Ready G w L.unit (even f₂) (even f₃) := by
  obtain ⟨sum, basis, w, h₁, h₂, h₃⟩ := L.stage3_holds eq
  obtain ⟨flat₃, flat₂, det⟩ := (basis.third sum).2
  obtain rfl : f₁ = -(f₂ + f₃) := by simp [Vec.ext_iff] at sum ⊢; omega
  refine ⟨w, L.shift_unit ▸ L.width_pos, link_of_holds cop h₂ _ rfl (by omega), link_of_holds cop h₃ _ rfl (by omega),
    link_of_holds cop (Lens.holds_neg.1 h₁) ((f₂.x + f₂.y) % 2 + (f₃.x + f₃.y) % 2)
      (by ext <;> simp [even, g] <;> omega) (by simp only [Vec.add_x, Vec.add_y, Vec.add_z]; omega),
    parities_of_basis (e := g) (by simp [even, g]; omega) (by simp [even, g]; omega) ?_⟩
  have volume (i j : Int) : g.dot ((f₂ + i • g).cross (f₃ + j • g)) = -(f₃.x * f₂.y - f₃.y * f₂.x) := by
    clear det sum
    simp [Vec.dot, Vec.cross, g, flat₂, flat₃]; grind
  rw [even, even, volume]
  omega

end Pebble.Program
