import Pebble.Arithmetic
import Pebble.Program.Statement
import Pebble.Reduce

/-! `Ready.descend`: from a start whose vectors are links, the descent ends, in a hexagon (`labels_hexagon`) or in a
middle triangle (`Sides.middleTriangle`), and its label gives the winding of a closed walk. -/

namespace Pebble.Program

open Game Reduce Rotation

variable {G : Game} {w : Move} {L : Int} {e u v t x y z ℓ : Vec}

/-- `ℓ × (a, b, c)` is the winding of a closed walk, and gives the class. -/
def Labels (G : Game) (ℓ : Vec) : Prop := Winds G (ℓ.cross G.moves)

theorem Labels.cast {ℓ' : Vec} (h : Labels G ℓ) (same : ℓ = ℓ') : Labels G ℓ' := same ▸ h

theorem Labels.neg (h : Labels G ℓ) : Labels G (-ℓ) := by
  rw [Labels, show (-ℓ).cross G.moves = -ℓ.cross G.moves by ext <;> simp [Vec.cross] <;> grind]
  exact Winds.neg h

theorem Labels.across (h : Labels G (u.cross v)) : Labels G (across u v) := by
  unfold Program.across; split
  · exact h.neg
  · exact h

theorem labels_of_two_links (cop : G.Coprime) (pos : 0 < L) (hu : G.Link w L u) (hv : G.Link w L v)
    (up : 0 ≤ G.shift u) (vp : 0 ≤ G.shift v) (room : G.shift u + G.shift v ≤ L) (odd : Parities u v t) :
    Labels G (u.cross v) := by
  rw [Labels, show (u.cross v).cross G.moves = -(G.shift v • u - G.shift u • v) by
    ext <;> simp [Vec.cross, moves, shift] <;> grind]
  exact (winds_of_two_links cop pos hu hv up vp room odd.odd_u odd.odd_v odd.add).neg

theorem quotient_of_pos {under : Int} (pos : 0 < under) (over : Int) : quotient over under = some (over / under) := by
  rw [quotient, if_neg (by omega), Int.fdiv_eq_ediv_of_nonneg _ (by omega)]

/-! ### The start -/

/-- `v` is a link on the piles below the shift of `e`, whatever even multiple of `e` is added. -/
def LinkMod (G : Game) (w : Move) (e v : Vec) : Prop := ∀ n : Int, G.Link w (G.shift e) (v + (2 * n) • e)

theorem LinkMod.link {v' : Vec} (h : LinkMod G w e v) (n : Int) (same : v' = v + (2 * n) • e) :
    G.Link w (G.shift e) v' := same ▸ h n

theorem LinkMod.add {v' : Vec} (h : LinkMod G w e v) (n : Int) (same : v' = v + (2 * n) • e) : LinkMod G w e v' :=
  fun k => h.link (n + k) (by subst same; ext <;> simp <;> grind)

theorem LinkMod.neg (h : LinkMod G w e v) : LinkMod G w e (-v) := fun n => by
  rw [← Vec.neg_neg (-v + _)]
  exact (h.link (-n) (by ext <;> simp <;> grind)).reverse

/-- A link whose shift is at most `L` in size is enough, as the others are links for want of piles. -/
theorem LinkMod.of_link (h : G.Link w (G.shift e) v) (small : -G.shift e ≤ G.shift v ∧ G.shift v ≤ G.shift e) :
    LinkMod G w e v := fun n => by
  by_cases zero : n = 0
  · rwa [show v + (2 * n) • e = v by ext <;> simp [zero]]
  have := apart (Int.dvd_mul_left n (G.shift e)) (Int.dvd_zero _)
  have := @Int.mul_eq_zero n (G.shift e)
  exact .vacuous (by rw [shift_add, shift_smul, Int.mul_assoc]; omega)

/-- What the descent needs of a start. -/
structure Ready (G : Game) (w : Move) (e u v : Vec) : Prop where
  pos : 0 < G.shift e
  link_u : LinkMod G w e u
  link_v : LinkMod G w e v
  link_sum : LinkMod G w e (u + v)
  parities : Parities u v (u + v)

namespace Ready

theorem swap (h : Ready G w e u v) : Ready G w e v u := by
  have comm : v + u = u + v := by ext <;> simp <;> omega
  exact ⟨h.pos, h.link_v, h.link_u, comm ▸ h.link_sum, comm ▸ h.parities.swap⟩

theorem neg (h : Ready G w e u v) : Ready G w e (-u) (-v) := by
  have sum : -u + -v = -(u + v) := by ext <;> simp <;> omega
  exact ⟨h.pos, h.link_u.neg, h.link_v.neg, sum ▸ h.link_sum.neg, sum ▸ h.parities.neg.turn.neg.turn.neg.turn⟩

/-- The third vector takes the place of the first. -/
theorem turn (h : Ready G w e u v) : Ready G w e v (-(u + v)) := by
  have sum : v + -(u + v) = -u := by ext <;> simp <;> omega
  exact ⟨h.pos, h.link_v, h.link_sum.neg, sum.symm ▸ h.link_u.neg, sum.symm ▸ h.parities.neg.turn.turn.neg.turn.turn⟩

theorem add {u' : Vec} (h : Ready G w e u v) (n : Int) (same : u' = u + (2 * n) • e) : Ready G w e u' v := by
  refine ⟨h.pos, h.link_u.add n same, h.link_v, h.link_sum.add n (by subst same; ext <;> simp <;> omega),
    h.parities.odd_u.congr ?_, h.parities.odd_v, h.parities.odd_t.congr ?_, ?_⟩ <;>
    simp only [same, Vec.add_x, Vec.add_y, Vec.add_z, Vec.smul_x, Vec.smul_y, Vec.smul_z, Int.mul_assoc] <;> omega

/-- The first vector can be reduced. -/
theorem link (h : Ready G w e u v) :
    ∃ u', link G.moves e u = some u' ∧ Ready G w e u' v ∧ -G.shift e ≤ G.shift u' ∧ G.shift u' < G.shift e := by
  have pos : 0 < 2 * G.shift e := by have := h.pos; omega
  have range := floor pos (G.shift (u + e))
  simp only [Program.link, dot_moves, quotient_of_pos pos]
  generalize G.shift (u + e) / (2 * G.shift e) = n at *
  refine ⟨_, rfl, h.add (-n) (by ext <;> simp <;> grind), ?_⟩
  simp only [shift_add, shift_sub, shift_smul] at range ⊢
  grind

end Ready

/-! ### Hexagons -/

/-- Of three links with the sum 0, two have shifts of one sign. Those have room if the third is no longer than `e`. -/
theorem labels_hexagon (cop : G.Coprime) (h : Ready G w e u v) (small_u : (G.shift u).natAbs ≤ G.shift e)
    (small_v : (G.shift v).natAbs ≤ G.shift e) (small_sum : (G.shift u + G.shift v).natAbs ≤ G.shift e) :
    Labels G (u.cross v) := by
  have up {u v} (h : Ready G w e u v) (room : 0 ≤ G.shift u ∧ 0 ≤ G.shift v ∧ G.shift u + G.shift v ≤ G.shift e) :=
    labels_of_two_links cop h.pos (h.link_u.link (v' := u) 0 (by ext <;> simp))
      (h.link_v.link (v' := v) 0 (by ext <;> simp)) room.1 room.2.1 room.2.2 h.parities
  have same {u v} (h : Ready G w e u v) (room : (G.shift u + G.shift v).natAbs ≤ G.shift e)
      (sign : 0 ≤ G.shift u ∧ 0 ≤ G.shift v ∨ G.shift u ≤ 0 ∧ G.shift v ≤ 0) : Labels G (u.cross v) := by
    rcases sign with sign | sign
    · exact up h (by omega)
    · exact (up h.neg (by simp only [shift_neg]; omega)).cast (by simp [Vec.cross, Int.neg_mul_neg])
  have turn (u v : Vec) : v.cross (-(u + v)) = u.cross v := by ext <;> simp [Vec.cross] <;> grind
  refine Classical.byContradiction fun no => ?_
  have first := fun room sign => no (same h room sign)
  have second := fun room sign => no ((same h.turn room sign).cast (turn ..))
  have third := fun room sign => no ((same h.turn.turn room sign).cast ((turn ..).trans (turn ..)))
  simp only [shift_neg, shift_add, imp_false] at first second third
  omega

/-! ### Triangles -/

/-- Three sides with positive shifts, any two of which add up to a link on the piles below the sum of all three. -/
structure Sides (G : Game) (w : Move) (L : Int) (x y z : Vec) : Prop where
  pos : 0 < G.shift x ∧ 0 < G.shift y ∧ 0 < G.shift z
  total : G.shift x + G.shift y + G.shift z = L
  link_x : G.Link w L (y + z)
  link_y : G.Link w L (z + x)
  link_z : G.Link w L (x + y)
  parities : Parities (y + z) (z + x) (x + y)

namespace Sides

theorem turn (h : Sides G w L x y z) : Sides G w L y z x :=
  ⟨by have := h.pos; omega, by have := h.total; omega, h.link_y, h.link_z, h.link_x, h.parities.turn⟩

theorem swap (h : Sides G w L x y z) : Sides G w L y x z := by
  have comm (u v : Vec) : u + v = v + u := by ext <;> simp <;> omega
  refine ⟨by have := h.pos; omega, by have := h.total; omega, comm .. ▸ h.link_y, comm .. ▸ h.link_x,
    comm .. ▸ h.link_z, ?_⟩
  rw [comm x z, comm z y, comm y x]
  exact h.parities.swap

/-- Taking `y + z` from the other two links leaves links on the piles below the shift of `x`. -/
theorem minus (h : Sides G w L x y z) :
    G.Link w (G.shift x) (x - y) ∧ G.Link w (G.shift x) (x - z) ∧ Parities (y + z) (x - y) (x - z) := by
  have up : 0 ≤ G.shift (y + z) := by have := h.pos; rw [shift_add]; omega
  rw [show x - y = z + x - (y + z) by ext <;> simp <;> omega, show x - z = x + y - (y + z) by ext <;> simp <;> omega,
    show G.shift x = L - G.shift (y + z) by have := h.total; rw [shift_add]; omega]
  exact ⟨h.link_y.minus h.link_x up, h.link_z.minus h.link_x up, h.parities.sub⟩

theorem sub (h : Sides G w L x y z) (long : G.shift y + G.shift z < G.shift x) :
    Sides G w (G.shift x) (x - (y + z)) y z := by
  have := h.pos; have := h.total
  have first : z + (x - (y + z)) = x - y := by ext <;> simp <;> omega
  have second : x - (y + z) + y = x - z := by ext <;> simp <;> omega
  refine ⟨by simp; omega, by simp; omega, h.link_x.shorten (by omega), ?_, ?_, ?_⟩ <;>
    simp only [first, second, h.minus]

theorem sub_times (h : Sides G w L x y z) (n : Nat) (long : n * G.shift (y + z) < G.shift x) :
    Sides G w (L - n * G.shift (y + z)) (x + (-n : Int) • (y + z)) y z := by
  induction n with
  | zero => simpa [show x + (0 : Int) • (y + z) = x by ext <;> simp] using h
  | succ n ih =>
    have := h.pos; have := h.total; have := shift_add (G := G) y z
    rw [Int.natCast_succ, Int.add_mul, Int.one_mul] at long ⊢
    have pile : G.shift (x + (-n : Int) • (y + z)) = L - (n * G.shift (y + z) + G.shift (y + z)) := by
      rw [shift_add, shift_smul, Int.neg_mul]; omega
    rw [← pile, show x + (-(n + 1) : Int) • (y + z) = x + (-n : Int) • (y + z) - (y + z) by ext <;> simp <;> grind]
    exact (ih (by omega)).sub (by omega)

/-- In a middle triangle, the differences between the longest side and the others have room. -/
theorem labels (cop : G.Coprime) (h : Sides G w L x y z)
    (middle : 2 * G.shift x ≤ L ∧ 2 * G.shift y ≤ L ∧ 2 * G.shift z ≤ L) : Labels G ((x - y).cross (x - z)) := by
  have longest {x y z} (h : Sides G w L x y z) (long : G.shift y ≤ G.shift x ∧ G.shift z ≤ G.shift x)
      (middle : 2 * G.shift x ≤ L) : Labels G ((x - y).cross (x - z)) := by
    have := h.total
    refine labels_of_two_links cop h.pos.1 h.minus.1 h.minus.2.1 ?_ ?_ ?_ h.minus.2.2.turn <;>
      simp only [shift_sub] <;> omega
  have turn (x y z : Vec) : (y - z).cross (y - x) = (x - y).cross (x - z) := by ext <;> simp [Vec.cross] <;> grind
  by_cases first : G.shift y ≤ G.shift x ∧ G.shift z ≤ G.shift x
  · exact longest h first middle.1
  by_cases second : G.shift z ≤ G.shift y
  · exact (longest h.turn (by omega) middle.2.1).cast (turn ..)
  · exact (longest h.turn.turn (by omega) middle.2.2).cast ((turn ..).trans (turn ..))

/-- The loop ends, as each round lowers `L`. -/
theorem middleTriangle (cop : G.Coprime) (h : Sides G w L x y z) :
    ∃ x' y' z', middleTriangle G.moves x y z = some (x', y', z') ∧ Labels G ((x' - y').cross (x' - z')) := by
  induction size : L.toNat using Nat.strongRecOn generalizing L x y z with
  | ind _ ih =>
    have round {x y z} (h : Sides G w L x y z) (long : 0 < G.shift (x - y - z)) : ∃ x' y' z',
        (quotient (G.shift (-x)) (G.shift (y + z))).bind
          (fun n => Program.middleTriangle G.moves (x + (n + 1) • (y + z)) y z) = some (x', y', z') ∧
        Labels G ((x' - y').cross (x' - z')) := by
      have := h.pos; have := h.total; have := shift_add (G := G) y z
      have pos : 0 < G.shift (y + z) := by omega
      rw [shift_sub, shift_sub] at long
      have range := floor pos (-G.shift x)
      have many : -G.shift x / G.shift (y + z) < -1 := (Int.ediv_lt_iff_lt_mul pos).2 (by omega)
      rw [quotient_of_pos pos, Option.bind_some, shift_neg]
      obtain ⟨n, e⟩ := Int.eq_ofNat_of_zero_le (a := -(-G.shift x / G.shift (y + z) + 1)) (by omega)
      rw [show -G.shift x / G.shift (y + z) = -n - 1 by omega] at range many ⊢
      rw [Int.sub_mul, Int.neg_mul] at range
      have := Int.mul_pos (show (0 : Int) < n by omega) pos
      rw [Int.sub_add_cancel]
      exact ih _ (by omega) (h.sub_times n (by omega)) rfl
    rw [Program.middleTriangle, longFirst]
    simp only [dot_moves]
    by_cases second : 0 < G.shift (y - x - z)
    · rw [if_pos second]; exact round h.swap second
    by_cases third : 0 < G.shift (z - x - y)
    · rw [if_neg second, if_pos third]; exact round h.turn.swap (by simp only [shift_sub] at third ⊢; omega)
    by_cases first : 0 < G.shift (x - y - z)
    · rw [if_neg second, if_neg third, if_pos first]; exact round h first
    rw [if_neg second, if_neg third, if_neg first]
    exact ⟨x, y, z, rfl, h.labels cop (by have := h.total; simp only [shift_sub] at first second third; omega)⟩

end Sides

/-- Two links whose sum is longer than the unit give the sides of a gasket. -/
theorem Ready.sides (h : Ready G w e u v) (pos : 0 < G.shift (e - u) ∧ 0 < G.shift (e - v) ∧ 0 < G.shift (u + v - e)) :
    Sides G w (G.shift e) (e - u) (e - v) (u + v - e) := by
  have third := h.turn.swap.add (u' := e - u + (e - v)) 1 (by ext <;> simp <;> omega)
  have first : e - v + (u + v - e) = u := by ext <;> simp <;> omega
  have second : u + v - e + (e - u) = v := by ext <;> simp <;> omega
  refine ⟨pos, by simp; omega, h.link_u.link 0 (by ext <;> simp [first]), h.link_v.link 0 (by ext <;> simp [second]),
    third.link_u.link 0 (by ext <;> simp), ?_⟩
  rw [first, second]
  exact ⟨h.parities.odd_u, h.parities.odd_v, third.parities.odd_u, by simp; omega⟩

/-- The descent ends, with two links whose cross product is a label. -/
theorem Ready.descend (cop : G.Coprime) (h : Ready G w e u v) :
    ∃ u' v', descend G.moves ⟨e, u, v⟩ = some (u', v') ∧ Labels G (u'.cross v') := by
  obtain ⟨u₁, first, h, range_u⟩ := h.link
  obtain ⟨v₁, second, h, range_v⟩ := h.swap.link
  obtain ⟨u, v, signed, h, range⟩ : ∃ u v, (if 0 < G.shift (u₁ + v₁) then (u₁, v₁) else (-u₁, -v₁)) = (u, v) ∧
      Ready G w e u v ∧ G.shift u ≤ G.shift e ∧ G.shift v ≤ G.shift e ∧ 0 ≤ G.shift u + G.shift v := by
    rw [shift_add]; split
    · exact ⟨_, _, rfl, h.swap, by omega⟩
    · exact ⟨_, _, rfl, h.swap.neg, by simp only [shift_neg]; omega⟩
  simp only [Program.descend, first, second, Option.bind_eq_bind, Option.bind_some, dot_moves, signed]
  clear range_u range_v
  split
  next hexagon =>
    simp only [shift_sub, shift_add] at hexagon
    exact ⟨_, _, rfl, labels_hexagon cop h (by omega) (by omega) (by omega)⟩
  next gasket =>
  split
  next edge =>
    refine ⟨_, _, rfl, ?_⟩
    split
    · refine labels_hexagon cop (h.swap.turn.swap.add 1 (by ext <;> simp <;> omega)) ?_ ?_ ?_ <;>
        simp only [shift_sub, shift_add] at * <;> omega
    · refine labels_hexagon cop (h.turn.swap.add 1 (by ext <;> simp <;> omega)) ?_ ?_ ?_ <;>
        simp only [shift_sub, shift_add] at * <;> omega
  next inside =>
    obtain ⟨x, y, z, ends, labels⟩ := (h.sides (by omega)).middleTriangle cop
    exact ⟨_, _, by rw [ends]; rfl, labels⟩

end Pebble.Program
