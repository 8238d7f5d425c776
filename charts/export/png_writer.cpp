#include "charts/export/png_writer.h"

#include <spng.h>

#include <array>
#include <cstring>
#include <vector>

namespace benchloupe {
namespace {

/// With a sound header, running out of memory is the only way to fail.
void checkPng(int status) {
    if (status != SPNG_OK && status != SPNG_EOI) {
        throw std::bad_alloc();
    }
}

int appendToPng(spng_ctx* /*encoder*/, void* file, void* bytes, size_t size) {
    static_cast<QByteArray*>(file)->append(static_cast<const char*>(bytes), qsizetype(size));
    return SPNG_OK;
}

spng_text pngText(const char* keyword, QByteArray& text) {
    static std::array<char, 1> none{};
    // More programs read tEXt, but only iTXt holds Unicode.
    const bool isAscii = std::ranges::all_of(text, [](char byte) { return uchar(byte) < 0x7f; });
    spng_text chunk{.type = isAscii ? SPNG_TEXT : SPNG_ITXT,
                    .length = size_t(text.size()),
                    .text = text.data(),
                    .language_tag = none.data(),
                    .translated_keyword = none.data()};
    std::strncpy(chunk.keyword, keyword, sizeof chunk.keyword - 1);
    return chunk;
}

} // namespace

PngWriter::PngWriter(const Header& header)
    : m_encoder(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free), m_hasAlpha(header.hasAlpha) {
    spng_ctx* encoder = m_encoder.get();
    checkPng(spng_set_png_stream(encoder, appendToPng, &m_file));
    spng_ihdr size{quint32(header.size.width()), quint32(header.size.height()), 8,
                   uchar(m_hasAlpha ? SPNG_COLOR_TYPE_TRUECOLOR_ALPHA : SPNG_COLOR_TYPE_TRUECOLOR)};
    checkPng(spng_set_ihdr(encoder, &size));
    const auto pixelsPerMetre = quint32(qRound(header.scale * 96 / 0.0254));
    spng_phys density{pixelsPerMetre, pixelsPerMetre, 1};
    checkPng(spng_set_phys(encoder, &density));
    std::vector<std::pair<const char*, QByteArray>> words = {{"Title", header.title.toUtf8()},
                                                             {"Description", header.description.toUtf8()},
                                                             {"Software", "Benchloupe"}};
    std::vector<spng_text> texts;
    for (auto& [keyword, text] : words) {
        if (!text.replace('\0', "").isEmpty()) {
            texts.push_back(pngText(keyword, text));
        }
    }
    checkPng(spng_set_text(encoder, texts.data(), quint32(texts.size())));
    spng_set_option(encoder, SPNG_FILTER_CHOICE, SPNG_DISABLE_FILTERING);
    spng_set_option(encoder, SPNG_IMG_COMPRESSION_LEVEL, 1);
    checkPng(
        spng_encode_image(encoder, nullptr, 0, SPNG_FMT_PNG, SPNG_ENCODE_PROGRESSIVE | SPNG_ENCODE_FINALIZE));
}

void PngWriter::add(const QImage& band) {
    const QImage rows = band.convertToFormat(m_hasAlpha ? QImage::Format_RGBA8888 : QImage::Format_RGB888);
    for (int y = 0; y < rows.height(); ++y) {
        checkPng(spng_encode_row(m_encoder.get(), rows.constScanLine(y), size_t(rows.bytesPerLine())));
    }
}

QByteArray PngWriter::finish() {
    return std::move(m_file);
}

QByteArray encodePng(const QImage& image, const QString& title, const QString& description) {
    PngWriter writer({image.size(), image.hasAlphaChannel(), image.devicePixelRatio(), title, description});
    writer.add(image);
    return writer.finish();
}

} // namespace benchloupe
