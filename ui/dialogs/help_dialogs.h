#pragma once

class QMenuBar;
class QWidget;

/// Dialogs that only tell.
namespace benchloupe {

struct View;

/// The notes from reading and analysis.
void showNotes(const View& view, QWidget* parent);
/// The unclear results, with the samples that would settle each.
void showRunAgain(const View& view, QWidget* parent);
void showVerdictHelp(const View& view, QWidget* parent);
/// Lists the shortcuts that the menus have.
void showGlossary(QWidget* parent);
void showShortcuts(const QMenuBar& menus, QWidget* parent);
void showAbout(QWidget* parent);

} // namespace benchloupe
