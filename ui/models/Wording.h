#pragma once

#include "core/model/Failure.h"

#include <QStringList>

#include <optional>

namespace culprit {

struct Example;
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

/// For a kind of failure as the JSON spells it. An unconfirmed one is not called by its kind.
QString kindText(const QString& kind, bool unconfirmed = false);

QString stageText(Stage stage);

/// The pass, or else the stage if that is not the optimizer.
QString partText(const QString& pass, Stage stage);

/// "Crash in gvn" from those two, or only the kind if no part is known.
QString failureText(const QString& kind, const QString& part);

/// Empty until it is known.
QString timeLeftText(std::optional<int> seconds);

/// With its title and description in the window's language.
Example translated(Example example);

/// The inverse of QProcess::splitCommand.
QString argumentText(QStringList arguments);

/// Tool tips guess whether their text is markup; this one shows `text` as it is.
QString plainToolTip(const QString& text);

} // namespace culprit
