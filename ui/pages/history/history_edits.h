#pragma once

#include <QWidget>

namespace benchloupe {

class Document;

/// The user's marks on a history. Each is one step of undo, and is saved with the view.

void leaveOutRun(Document& document, const QString& run);
/// `result` is a label, or * for all.
void addStep(Document& document, const QString& run, const QString& result);
void dismissStep(Document& document, const QString& run, const QString& result);
void forgetStepMarks(Document& document);
void editStepNote(Document& document, const QString& run, QWidget* parent);

} // namespace benchloupe
