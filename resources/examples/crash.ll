; Hashes the first and last raw byte of a table entry. A 48-bit address takes up eight bytes,
; and the constant folder tries to read the padding out of the 48-bit value.

@addresses = constant [2 x i48] [i48 2199023255553, i48 2199023255554]

define i8 @hash_entry(i8 %seed) {
  %entry = getelementptr inbounds [2 x i48], ptr @addresses, i64 0, i64 1
  %first = load i8, ptr %entry
  %last.at = getelementptr inbounds i8, ptr %entry, i64 7
  %last = load i8, ptr %last.at
  %mixed = xor i8 %first, %seed
  %hash = add i8 %mixed, %last
  ret i8 %hash
}
