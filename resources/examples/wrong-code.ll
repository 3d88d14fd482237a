; Where a 16-bit phase lands within a period, both scaled by the same direction.
; InstCombine factors the direction out of the remainder and gets the sign wrong.

define i16 @phase_in_period(i16 noundef %direction, i16 noundef %origin) {
  %half.turn = shl nsw i16 %direction, 15
  %period = mul nsw i16 %direction, 360
  %offset = srem i16 %half.turn, %period
  %phase = add i16 %origin, %offset
  ret i16 %phase
}
