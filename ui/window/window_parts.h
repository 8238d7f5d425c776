#pragma once

class QAction;
class QMenuBar;
class QToolBar;
class QWidget;

/// The parts of the window that follow the document by themselves once they are made.
namespace benchloupe {

class ArticleCommands;
struct Commands;
class Document;
class DocumentLoader;
class FileCommands;

void fillMenuBar(QMenuBar& bar, const Commands& commands);
QToolBar* makeToolBar(const Commands& commands);
/// A line above the tabs for what needs a decision but not at once: a source that changed on disk, versions
/// that could be matched, an option that names no run.
QWidget* makeNoticeBar(const Commands& commands, DocumentLoader& loader);
/// Says how the files of folders became runs, with a link that triggers `change`.
QWidget* makeGroupingLine(const Document& document, QAction* change);
/// Says how a table was read, with a link that triggers `change`.
QWidget* makeTableReadingLine(const Document& document, QAction* change);
/// A line with Update and Cancel, shown while the tabs are being used to change a pin's view.
QWidget* makePinViewLine(ArticleCommands& article);
/// What the window shows with no file: Open, a drop area, recent files, PTS's saved results and the examples.
QWidget* makeStartPage(FileCommands& files, DocumentLoader& loader);

/// Takes what is dropped on the window. While a drag is over it, an overlay shows where to drop to open, and
/// where to add to the open comparison.
void addDropOverlay(const Document& document, FileCommands& files, QWidget* window);
/// QLineEdit claims keys such as Ctrl+E for little-known editing commands. After this call, fields in a main
/// window keep only the usual ones (Copy, Paste, Undo and so on), and the rest reach the menus.
void guardShortcuts();

} // namespace benchloupe
