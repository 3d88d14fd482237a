#pragma once

#include <QString>

namespace culprit {

/// About `lines` lines of healthy functions, as a front end leaves them: loops over memory, in short chains
/// of calls. Their names start with `prefix`.
inline QByteArray haystack(qsizetype lines, const QString& prefix) {
    static const QString function = R"(
define i32 @%1%2(ptr %data, i32 %size) {
entry:
  %sum = alloca i32
  %i = alloca i32
  store i32 %2, ptr %sum
  store i32 0, ptr %i
  br label %test
test:
  %now = load i32, ptr %i
  %more = icmp slt i32 %now, %size
  br i1 %more, label %body, label %done
body:
  %wide = sext i32 %now to i64
  %at = getelementptr inbounds i32, ptr %data, i64 %wide
  %item = load i32, ptr %at
  %old = load i32, ptr %sum
  %large = icmp ugt i32 %item, %2
  br i1 %large, label %mix, label %step
mix:
  %scaled = mul i32 %old, 31
  %mixed = %3 i32 %scaled, %item
  store i32 %mixed, ptr %sum
  br label %step
step:
  %next = add nsw i32 %now, 1
  store i32 %next, ptr %i
  br label %test
done:
  %total = load i32, ptr %sum
  %result = %4
  ret i32 %result
}
)";
    static const QStringList operations{"add", "xor", "sub", "or", "and"};
    QString text;
    for (qsizetype index = 0; index < lines / function.count('\n'); ++index)
        text += function.arg(prefix, QString::number(index), operations[index % operations.size()],
                             index % 3 == 2
                                 ? QString("call i32 @%1%2(ptr %data, i32 %total)").arg(prefix).arg(index - 1)
                                 : "lshr i32 %total, 1");
    return text.toUtf8();
}

/// The module `needle` in the middle of about `lines` lines of healthy functions.
inline QByteArray buried(const QByteArray& needle, qsizetype lines) {
    QByteArray target;
    QByteArray rest;
    for (const QByteArray& line : needle.split('\n'))
        (line.startsWith("target ") || line.startsWith("source_filename") ? target : rest) += line + '\n';
    return target + haystack(lines / 2, "early") + rest + haystack(lines / 2, "late");
}

} // namespace culprit
