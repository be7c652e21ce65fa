import Pebble.Program.Start

/-! The strip `ε < b - 2a ≤ 2ε` needs no lens. By `labels_strip` its label is `(1, 3, 5)`, and by `descend_strip` the
start from outside the lenses finds that. -/

namespace Pebble.Program

open Game LensFormula Reduce

variable {G : Game}

theorem strip_numbers (L : Lens G) (strip : InStrip G) :
    L.k = 1 ∧ L.σ = 1 ∧ G.b = 2 * G.a + L.β ∧ 0 < L.ε ∧ L.ε < L.β ∧ L.β ≤ 2 * L.ε ∧ L.ε + L.β < G.a := by
  have b_eq := L.b_eq; have := L.far; have := L.inside; have := L.narrow; have := L.σ_eq; have := L.k_pos
  rw [InStrip, L.ε_eq] at strip
  have : L.k < 2 := Int.lt_of_mul_lt_mul_right (a := G.a) (by rw [Int.mul_assoc] at b_eq; omega) (by omega)
  rw [show L.k = 1 by omega] at b_eq
  omega

/-- With `t = (-2, 1, 0)`, `J = β - ε` and `a - ε = nJ + r`, the vectors `-t`, `(n + 1)t - e₁` and `e₁ - nt`
separate the
forms. The last two give links with the shifts `J - r` and `r`. -/
theorem labels_strip (cop : G.Coprime) (L : Lens G) (strip : InStrip G) : Labels G ⟨1, 3, 5⟩ := by
  obtain ⟨k, σ, b_eq, _⟩ := strip_numbers L strip
  have c_eq := L.c_eq
  have range := floor (a := L.β - L.ε) (by omega) (G.a - L.ε)
  have two : 2 ≤ (G.a - L.ε) / (L.β - L.ε) := Int.le_ediv_of_mul_le (by omega) (by omega)
  generalize (G.a - L.ε) / (L.β - L.ε) = n at range two
  have := Int.mul_le_mul_of_nonneg_right two (show 0 ≤ L.ε by omega)
  obtain ⟨T, frame⟩ := L.frame_of_separates (f := (⟨2, -1, 0⟩, ⟨-2 * n - 3, n + 1, 0⟩, ⟨2 * n + 1, -n, 0⟩)) <| by
    rw [L.forms_eq, show L.K = 3 by rw [Lens.K, k, σ]; rfl, b_eq]
    refine ⟨by ext <;> simp <;> omega, ⟨rfl, rfl, .inr (by simp only; omega)⟩, .inl ?_, .inr ?_, .inr ?_⟩ <;>
      simp only [Vec.dot] <;> grind
  obtain ⟨w, holds⟩ := T.one_w fun acts => by have := acts.1.1; omega
  have h₂ := T.holds_of_eq frame .b (holds .b)
  have h₃ := T.holds_of_eq frame .a (holds .a)
  simp only [Lens.arrange, σ, if_true] at h₂ h₃
  have link {v} (h : LinkMod G w L.unit v) : G.Link w L.ε v := by
    simpa only [L.shift_unit, show L.width = L.ε by unfold Lens.width; omega] using h.link (v' := v) 0 (by ext <;> simp)
  have hu := link (link_of_holds (v := ⟨n + 2, 1 - 2 * n, n - 1⟩) cop h₃ (n - 1) (by ext <;> simp [g] <;> omega)
    (by simp only; omega))
  have hv := link (link_of_holds (v := ⟨-n - 3, 2 * n + 1, -n⟩) cop h₂ (-n) (by ext <;> simp [g] <;> omega)
    (by simp only; omega))
  have du : G.shift ⟨n + 2, 1 - 2 * n, n - 1⟩ = G.a - L.ε - n * (L.β - L.ε) := by simp only [shift, c_eq, b_eq]; grind
  have dv : G.shift ⟨-n - 3, 2 * n + 1, -n⟩ = L.β - G.a + n * (L.β - L.ε) := by simp only [shift, c_eq, b_eq]; grind
  have cross : Vec.cross ⟨n + 2, 1 - 2 * n, n - 1⟩ ⟨-n - 3, 2 * n + 1, -n⟩ = ⟨1, 3, 5⟩ := by
    ext <;> simp only [Vec.cross] <;> grind
  exact (labels_of_two_links cop (by omega) hu hv (by omega) (by omega) (by omega)
    (parities_of_basis (e := g) (by simp only; omega) (by simp only; omega) (by rw [cross]; rfl))).cast cross

theorem descend_strip (L : Lens G) (strip : InStrip G) :
    descend G.moves (outside G.moves) = some (⟨3, -1, 0⟩, ⟨-1, 2, -1⟩) := by
  obtain ⟨-, -, b_eq, _⟩ := strip_numbers L strip
  have c_eq := L.c_eq
  have start : outside G.moves = ⟨⟨1, 0, 0⟩, ⟨1, -1, 0⟩, ⟨1, 2, -1⟩⟩ := by
    simp only [outside, moves]
    rw [(Int.ediv_eq_iff_of_pos (y := 1) (by omega)).2 (by omega)]; rfl
  have reduced (v : Vec) (n : Int)
      (range : n * (2 * G.a) ≤ G.shift v + G.a ∧ G.shift v + G.a < n * (2 * G.a) + 2 * G.a) :
      link G.moves ⟨1, 0, 0⟩ v = some (v - (2 * n) • ⟨1, 0, 0⟩) := by
    have unit : G.shift ⟨1, 0, 0⟩ = G.a := by simp [shift]
    rw [link, dot_moves, dot_moves, shift_add, unit, quotient_of_pos (by omega),
      (Int.ediv_eq_iff_of_pos (by omega)).2 range]; rfl
  have first : link G.moves ⟨1, 0, 0⟩ ⟨1, -1, 0⟩ = some ⟨3, -1, 0⟩ := reduced _ (-1) (by simp only [shift]; omega)
  have second : link G.moves ⟨1, 0, 0⟩ ⟨1, 2, -1⟩ = some ⟨-1, 2, -1⟩ := reduced _ 1 (by simp only [shift]; omega)
  have up : 0 < G.shift (⟨3, -1, 0⟩ + ⟨-1, 2, -1⟩) := by simp [shift]; omega
  simp only [descend, start, first, second, Option.bind_eq_bind, Option.bind_some, dot_moves, if_pos up]
  exact if_pos (by simp [shift]; omega)

end Pebble.Program
