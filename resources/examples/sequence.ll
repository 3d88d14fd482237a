; The spread of 64 samples, as a front end leaves it: one loop finds the lowest, the next the highest.
; Loop fusion crashes on it, but only after earlier passes have put both loops into shape.

define i32 @spread(ptr noalias %samples) {
entry:
  %lowest = alloca i32
  %highest = alloca i32
  %i = alloca i64
  %j = alloca i64
  store i32 2147483647, ptr %lowest
  store i32 -2147483648, ptr %highest
  store i64 0, ptr %i
  br label %low.test

low.test:
  %i.now = load i64, ptr %i
  %low.more = icmp ult i64 %i.now, 64
  br i1 %low.more, label %low.body, label %between

low.body:
  %low.at = getelementptr inbounds i32, ptr %samples, i64 %i.now
  %low.sample = load i32, ptr %low.at
  %low.old = load i32, ptr %lowest
  %is.lower = icmp slt i32 %low.sample, %low.old
  br i1 %is.lower, label %low.found, label %low.next

low.found:
  store i32 %low.sample, ptr %lowest
  br label %low.next

low.next:
  %i.next = add nuw i64 %i.now, 1
  store i64 %i.next, ptr %i
  br label %low.test

between:
  store i64 0, ptr %j
  br label %high.test

high.test:
  %j.now = load i64, ptr %j
  %high.more = icmp ult i64 %j.now, 64
  br i1 %high.more, label %high.body, label %done

high.body:
  %high.at = getelementptr inbounds i32, ptr %samples, i64 %j.now
  %high.sample = load i32, ptr %high.at
  %high.old = load i32, ptr %highest
  %is.higher = icmp sgt i32 %high.sample, %high.old
  br i1 %is.higher, label %high.found, label %high.next

high.found:
  store i32 %high.sample, ptr %highest
  br label %high.next

high.next:
  %j.next = add nuw i64 %j.now, 1
  store i64 %j.next, ptr %j
  br label %high.test

done:
  %high = load i32, ptr %highest
  %low = load i32, ptr %lowest
  %spread = sub i32 %high, %low
  ret i32 %spread
}
