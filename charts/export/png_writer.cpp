#include "charts/export/png_writer.h"

#include <isa-l/igzip_lib.h>
#include <png.h>

#include <algorithm>
#include <array>
#include <new>

namespace benchloupe {
namespace {

/// libpng's error handler. With a valid header, running out of memory is the only way to fail.
[[noreturn]] void failPng(png_structp /*encoder*/, png_const_charp /*message*/) {
    throw std::bad_alloc();
}

void appendToPng(png_structp encoder, png_bytep bytes, size_t size) {
    static_cast<QByteArray*>(png_get_io_ptr(encoder))->append(QByteArrayView(bytes, qsizetype(size)));
}

void addPngText(png_structp encoder, png_infop info, QByteArray keyword, const QString& words) {
    QByteArray text = words.toUtf8().replace('\0', "");
    // More programs read tEXt, but only iTXt holds Unicode.
    const bool isAscii = std::ranges::all_of(text, [](char byte) { return uchar(byte) < 0x7f; });
    const png_text chunk{.compression = isAscii ? PNG_TEXT_COMPRESSION_NONE : PNG_ITXT_COMPRESSION_NONE,
                         .key = keyword.data(),
                         .text = text.data()};
    png_set_text(encoder, info, &chunk, text.isEmpty() ? 0 : 1);
}

/// The band's pixels as PNG rows, each starting with a filter-type byte. No filter is used, as flat colours
/// and text compress best without.
QByteArray unfilteredRows(const QImage& band, bool hasAlpha) {
    const QImage pixels = band.convertToFormat(hasAlpha ? QImage::Format_RGBA8888 : QImage::Format_RGB888);
    const qsizetype rowSize = qsizetype(pixels.width()) * pixels.depth() / 8;
    QByteArray rows;
    rows.reserve((rowSize + 1) * pixels.height());
    for (int y = 0; y < pixels.height(); ++y) {
        rows.append(char(PNG_FILTER_VALUE_NONE)).append(QByteArrayView(pixels.constScanLine(y), rowSize));
    }
    return rows;
}

} // namespace

struct PngWriter::Encoder {
    Encoder() = default;
    ~Encoder() { png_destroy_write_struct(&png, &info); }
    Q_DISABLE_COPY_MOVE(Encoder)

    void writeChunk(const char* type, const uchar* bytes, size_t size) const {
        png_write_chunk(png, reinterpret_cast<png_const_bytep>(type), bytes, size);
    }

    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, failPng, nullptr);
    png_infop info = png_create_info_struct(png);
    isal_zstream stream{};
    isal_hufftables codes{};
};

PngWriter::PngWriter(const Header& header)
    : m_encoder(std::make_unique<Encoder>()), m_hasAlpha(header.hasAlpha), m_rowsLeft(header.size.height()) {
    png_structp png = m_encoder->png;
    png_infop info = m_encoder->info;
    png_set_write_fn(png, &m_file, appendToPng, nullptr);
    png_set_IHDR(png, info, header.size.width(), header.size.height(), 8,
                 m_hasAlpha ? PNG_COLOR_TYPE_RGB_ALPHA : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    const auto pixelsPerMetre = quint32(qRound(header.scale * 96 / 0.0254));
    png_set_pHYs(png, info, pixelsPerMetre, pixelsPerMetre, PNG_RESOLUTION_METER);
    addPngText(png, info, "Title", header.title);
    addPngText(png, info, "Description", header.description);
    addPngText(png, info, "Software", "Benchloupe");
    png_write_info(png, info);
    // The compression level stays at 0. At higher levels ISA-L's output depends on the stream's address, and
    // so is not reproducible.
    isal_deflate_init(&m_encoder->stream);
    m_encoder->stream.gzip_flag = IGZIP_ZLIB;
}

PngWriter::~PngWriter() = default;

void PngWriter::add(const QImage& band) {
    QByteArray rows = unfilteredRows(band, m_hasAlpha);
    isal_zstream& stream = m_encoder->stream;
    stream.next_in = reinterpret_cast<uchar*>(rows.data());
    stream.avail_in = quint32(rows.size());
    if (stream.total_in == 0) {
        // Huffman codes fitted to the top of the picture make the file an eighth smaller than the default
        // codes do.
        isal_huff_histogram counts{};
        isal_update_histogram(stream.next_in, int(rows.size() / 4), &counts);
        isal_create_hufftables(&m_encoder->codes, &counts);
        stream.hufftables = &m_encoder->codes;
    }
    m_rowsLeft -= band.height();
    stream.end_of_stream = m_rowsLeft == 0 ? 1 : 0;
    std::array<uchar, 65'536> chunk{};
    do {
        stream.next_out = chunk.data();
        stream.avail_out = chunk.size();
        isal_deflate(&stream);
        m_encoder->writeChunk("IDAT", chunk.data(), chunk.size() - stream.avail_out);
    } while (stream.avail_in > 0 || stream.avail_out == 0);
}

QByteArray PngWriter::finish() {
    m_encoder->writeChunk("IEND", nullptr, 0);
    return std::move(m_file);
}

QByteArray encodePng(const QImage& image, const QString& title, const QString& description) {
    PngWriter writer({image.size(), image.hasAlphaChannel(), image.devicePixelRatio(), title, description});
    writer.add(image);
    return writer.finish();
}

} // namespace benchloupe
