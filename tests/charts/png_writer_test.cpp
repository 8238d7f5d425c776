#include "charts/export/png_writer.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

namespace benchloupe::testing {

class PngWriterTest : public QObject {
    Q_OBJECT

    static QImage noise(const QSize& size, QImage::Format format) {
        QRandomGenerator random(7);
        QImage image(size, format);
        for (int y = 0; y < size.height(); ++y) {
            for (int x = 0; x < size.width(); ++x) {
                image.setPixel(x, y, random.generate());
            }
        }
        return image;
    }

private slots:
    void libpngReadsTheSamePixels() {
        for (const auto format : {QImage::Format_RGB32, QImage::Format_ARGB32}) {
            for (const QSize size : {QSize(1, 1), QSize(3, 33), QSize(301, 257)}) {
                const QImage image = noise(size, format);
                QCOMPARE(QImage::fromData(encodePng(image), "PNG"), image);
            }
        }
    }

    /// The compressed pixels end at every distance from the end of a 64 KB chunk.
    void aFileEndsRightlyAtAnyLength() {
        const QImage whole = noise({1, 30'000}, QImage::Format_RGB32);
        const auto top = [&](int rows) { return whole.copy(0, 0, 1, rows); };
        int height = 1;
        while (encodePng(top(height)).count("IDAT") < 2) {
            height += 100;
            QVERIFY(height < whole.height());
        }
        for (int rows = height - 110; rows < height + 10; ++rows) {
            QCOMPARE(QImage::fromData(encodePng(top(rows)), "PNG"), top(rows));
        }
    }

    void bandsGiveTheSamePictureAsTheWhole() {
        const QImage image = noise({50, 100}, QImage::Format_RGB32);
        PngWriter writer({image.size()});
        writer.add(image.copy(0, 0, 50, 37));
        writer.add(image.copy(0, 37, 50, 63));
        QCOMPARE(QImage::fromData(writer.finish(), "PNG"), image);
    }

    void carriesItsTitleDescriptionAndDensity() {
        QImage image = noise({4, 4}, QImage::Format_RGB32);
        image.setDevicePixelRatio(2);
        const QImage read = QImage::fromData(encodePng(image, "Redis", "−5.7% in 测试"), "PNG");
        QCOMPARE(read.text("Title"), "Redis");
        QCOMPARE(read.text("Description"), "−5.7% in 测试");
        QCOMPARE(read.dotsPerMeterX(), 7559);
    }
};

BENCHLOUPE_TEST(PngWriterTest)

} // namespace benchloupe::testing

#include "png_writer_test.moc"
