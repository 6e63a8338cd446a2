// Messages and questions, which show their text as text. Each returns at once, and calls its continuation when the
// user has answered. If the parent is destroyed first, the continuation is never called.
#pragma once

#include "core/text/message.h"

#include <QDialog>

#include <cstdint>
#include <functional>

namespace kinetape {

void showFailure(QWidget* parent, const Failure& failure, const std::function<void()>& then = {});
/// Returns whether the work went through.
bool reportingFailure(QWidget* parent, const std::function<void()>& work);
void showAbout(QWidget* parent, const QString& title, const QString& text);
/// It appears only after a moment, and blocks nothing. Accept it when the work is done; it then deletes itself.
QDialog* showProgress(QWidget* parent, const QString& text, const QString& cancel);

/// No is the default.
void askYesOrNo(QWidget* parent, const QString& question, const std::function<void(bool isYes)>& then);

/// `Keep` is the default, and the answer that loses nothing: Save, Open or the like.
enum class Decision : std::uint8_t { Keep, Discard, Cancel };
using OnDecision = std::function<void(Decision)>;

/// Closing the box that is returned is the same as Cancel.
QWidget* askSaveOrDiscard(QWidget* parent, const QString& question, const OnDecision& then);
void askOpenOrDiscard(QWidget* parent, const QString& question, const OnDecision& then);
/// A warning whose two buttons have words of their own.
void askKeepOrDiscard(QWidget* parent, const QString& warning, const QString& keep, const QString& discard,
                      const OnDecision& then);

} // namespace kinetape
