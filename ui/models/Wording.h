#pragma once

#include <QStringList>

#include <optional>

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

/// For a kind of failure as the JSON spells it.
QString kindText(const QString& kind);

/// "Crash in gvn", or only the kind if no pass is known.
QString failureText(const QString& kind, const QString& pass);

/// Empty until it is known.
QString timeLeftText(std::optional<int> seconds);

/// The inverse of QProcess::splitCommand.
QString argumentText(QStringList arguments);

/// Tool tips guess whether their text is markup; this one shows `text` as it is.
QString plainToolTip(const QString& text);

} // namespace culprit
