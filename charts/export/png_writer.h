#pragma once

#include <QImage>

#include <memory>

struct spng_ctx;

namespace benchloupe {

/// Encodes with libspng, which is several times as fast as Qt. It takes the picture in bands,
/// so that a very tall one is never whole in memory. The same pixels always give the same bytes.
class PngWriter {
public:
    struct Header {
        QSize size;
        bool hasAlpha = false;
        double scale = 1; ///< Pixels to a CSS pixel, from which other programs take the printed size.
        QString title;
        QString description;
    };

    explicit PngWriter(const Header& header);
    ~PngWriter() = default;
    Q_DISABLE_COPY_MOVE(PngWriter)

    /// The next rows, from the top. A band is as wide as the picture.
    void add(const QImage& band);
    QByteArray finish();

private:
    std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> m_encoder;
    bool m_hasAlpha;
    QByteArray m_file;
};

QByteArray encodePng(const QImage& image, const QString& title = {}, const QString& description = {});

} // namespace benchloupe
