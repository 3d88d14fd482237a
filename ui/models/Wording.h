#pragma once

#include <QStringList>

namespace culprit {

struct Ranking;
struct Suspect;

/// A score or a fitness; a small one gets more decimals.
QString scoreText(double score);

/// "4" alone, or "2–4" for each of three suspects that tie.
QString rankText(const Suspect& suspect);

/// How many failing and passing runs executed the suspect's line, as a sentence.
QString countsText(const Suspect& suspect, const Ranking& ranking);

/// "GVN.cpp:120".
QString shortPlace(const QString& path, int line);

/// The inverse of QProcess::splitCommand.
QString argumentText(QStringList arguments);

/// Tool tips guess whether their text is markup; this one shows `text` as it is.
QString plainToolTip(const QString& text);

} // namespace culprit
