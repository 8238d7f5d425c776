#pragma once

class QMenuBar;
class QWidget;

/// Read-only dialogs: notes and help.
namespace benchloupe {

struct View;

/// Lists the notes from reading and analysis.
void showNotes(const View& view, QWidget* parent);
/// Lists the unclear results, with the number of samples that would settle each.
void showRunAgain(const View& view, QWidget* parent);
void showVerdictHelp(const View& view, QWidget* parent);
void showGlossary(QWidget* parent);
/// Lists the shortcuts that the menus have.
void showShortcuts(const QMenuBar& menus, QWidget* parent);
void showAbout(QWidget* parent);

} // namespace benchloupe
