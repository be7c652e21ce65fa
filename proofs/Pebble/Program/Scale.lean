import Pebble.Program.Statement

/-! `label_smul` and `place_smul`: the program takes the same turns when the moves are scaled, so it need not divide
them by their common factor. -/

namespace Pebble.Program

variable {k : Int} (pos : 0 < k) (m : Vec)

theorem shifts_smul (odd : Int) (x : Vec) : shifts (k • m) odd x = k • shifts m odd x := by
  simp only [shifts, Vec.dot_smul]; rfl

include pos

theorem pos_mul_iff (x : Int) : 0 < k * x ↔ 0 < x := by simpa using Int.mul_lt_mul_left (b := 0) (c := x) pos

theorem quotient_mul (over under : Int) : quotient (k * over) (k * under) = quotient over under := by
  simp only [quotient, Int.mul_eq_zero, Int.ne_of_gt pos, false_or, Int.mul_fdiv_mul_of_pos _ _ pos]

theorem place_smul : place (k • m) = place m := by
  have off (ε : Int) : (if 0 < ε then k * ε else -(k * ε)) = k * if 0 < ε then ε else -ε := by
    split <;> simp [Int.mul_neg]
  have above (ε : Int) : (if 0 < ε then k * ε else 0) = k * if 0 < ε then ε else 0 := by split <;> simp
  simp only [place, Vec.dot_smul, Vec.smul_x, Vec.smul_y, pos_mul_iff pos, off, above, Int.mul_left_comm 2 k,
    ← Int.mul_add, ← Int.mul_sub, Int.mul_lt_mul_left pos, Int.mul_emod_mul_of_pos _ _ pos,
    Int.mul_ediv_mul_of_pos _ _ pos]

theorem fareyTriangle_smul : fareyTriangle (k • m) = fareyTriangle m := by
  delta fareyTriangle
  simp only [shifts_smul, Vec.smul_x, Vec.smul_y, Vec.smul_z, quotient_mul pos]

theorem middleTriangle_smul : middleTriangle (k • m) = middleTriangle m := by
  have same : longFirst (k • m) = longFirst m := by funext x y z; simp only [longFirst, Vec.dot_smul, pos_mul_iff pos]
  delta middleTriangle
  simp only [same, Vec.dot_smul, quotient_mul pos]

theorem start_smul : start (k • m) = start m := by
  have size (x : Int) : ((k * x).natAbs : Int) = k * x.natAbs := by
    rw [Int.natAbs_mul, Int.natCast_mul, Int.natAbs_of_nonneg (by omega)]
  simp only [start, outside, within, place_smul pos, fareyTriangle_smul pos, shifts_smul, Vec.dot_smul, Vec.smul_x,
    Vec.smul_y, Vec.smul_z, size, pos_mul_iff pos, Int.mul_left_comm 2 k, ← Int.mul_add, Int.mul_lt_mul_left pos,
    Int.mul_ediv_mul_of_pos _ _ pos]

theorem label_smul : label (k • m) = label m := by
  simp only [label, descend, link, start_smul pos, middleTriangle_smul pos, Vec.dot_smul, pos_mul_iff pos,
    Int.mul_left_comm 2 k, quotient_mul pos]

end Pebble.Program
