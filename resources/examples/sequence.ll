; Hashes the raw bytes of a table entry, as a front end leaves it. A 48-bit address takes up eight
; bytes. Once the pointer and the size are known in the loop, the constant folder is asked for
; the last byte, which is padding, and tries to read it out of the 48-bit value.

@addresses = constant [2 x i48] [i48 2199023255553, i48 2199023255554]

define internal i32 @hash_bytes(ptr %bytes, i64 %size, i32 %seed) {
entry:
  %hash = alloca i32
  %i = alloca i64
  store i32 %seed, ptr %hash
  store i64 0, ptr %i
  br label %test

test:
  %i.now = load i64, ptr %i
  %more = icmp ult i64 %i.now, %size
  br i1 %more, label %body, label %done

body:
  %at = getelementptr inbounds i8, ptr %bytes, i64 %i.now
  %byte = load i8, ptr %at
  %wide = zext i8 %byte to i32
  %old = load i32, ptr %hash
  %scaled = mul i32 %old, 31
  %new = add i32 %scaled, %wide
  store i32 %new, ptr %hash
  %i.next = add nuw i64 %i.now, 1
  store i64 %i.next, ptr %i
  br label %test

done:
  %result = load i32, ptr %hash
  ret i32 %result
}

define i32 @hash_gateway(i32 %seed) {
  %gateway = getelementptr inbounds [2 x i48], ptr @addresses, i64 0, i64 1
  %hash = call i32 @hash_bytes(ptr %gateway, i64 8, i32 %seed)
  ret i32 %hash
}
