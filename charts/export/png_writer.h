#pragma once

#include <QImage>

#include <memory>

namespace benchloupe {

/// libpng writes the file and ISA-L compresses the pixels, five times as fast as zlib, which would take most
/// of an export's time. It takes the picture in bands, so that a very tall one is never whole in memory.
/// The same bands always give the same bytes.
class PngWriter {
public:
    struct Header {
        QSize size;
        bool hasAlpha = false;
        /// Pixels per CSS pixel. It sets the resolution, from which other programs work out the printed size.
        double scale = 1;
        QString title;
        QString description;
    };

    explicit PngWriter(const Header& header);
    ~PngWriter();
    Q_DISABLE_COPY_MOVE(PngWriter)

    /// The next rows, from the top. A band is as wide as the picture.
    void add(const QImage& band);
    QByteArray finish();

private:
    struct Encoder;
    std::unique_ptr<Encoder> m_encoder;
    bool m_hasAlpha;
    int m_rowsLeft;
    QByteArray m_file;
};

QByteArray encodePng(const QImage& image, const QString& title = {}, const QString& description = {});

} // namespace benchloupe
