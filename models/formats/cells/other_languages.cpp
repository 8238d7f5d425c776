#include "models/formats/cells/other_languages.h"

#include <QHash>
#include <QStringList>

namespace benchloupe::tables {

QString inEnglish(const QString& word) {
    static const QHash<QString, QString> english = [] {
        // Each line has the English word first.
        const QStringList lines = {
            "time zeit laufzeit temps tiempo tempo tijd czas waktu süre время 时间 耗时 用时 時間 시간",
            "duration dauer durée duración duracion duração duracao durata длительность",
            "latency latenz latence latencia latência latenza задержка 延迟 时延 レイテンシ",
            "throughput durchsatz débit rendimiento vazão 吞吐 吞吐量 スループット",
            "speed geschwindigkeit vitesse velocidad velocidade velocità скорость 速度",
            "memory speicher mémoire memoria memória pamięć память 内存 メモリ",
            "size größe grösse taille tamaño tamano tamanho ukuran dimensione rozmiar размер 大小 サイズ",
            "errors fehler erreurs errores erros errori ошибки 错误",
            "mean mittelwert durchschnitt moyenne medio media média promedio среднее 平均 平均值",
            "value wert valeur valor valore значение",
            "test testfall prueba teste тест 测试 测试项 テスト",
            "algorithm algorithmus algorithme algoritmo algorytm алгоритм 算法",
            "implementation implementierung implémentation implementación implementação реализация 实现",
            "run lauf",
            "version versão versao versión versione версия 版本",
            "application anwendung aplicação aplicacao aplicación aplicacion",
            "method methode méthode metodo método metode метод 方法",
            "before vorher avant antes 前",
            "after nachher après después depois 後 后",
            "speedup aceleración aceleração ускорение 加速比 提升 提升倍数 高速化",
            "operation opération operación operacion operação operacao операция 操作",
            "insert insercao inserção inserción einfügen",
            "search busca búsqueda suche",
            "remove remocao remoção eliminación löschen",
            "threads hilos потоки потоков 线程 线程数",
            "repeat wiederholung durchlauf répétition repetición repetição повтор",
            "repeat repeticao repeticion execução execucao",
            "iteration iteración iteracion iteração iteracao",
            "unit einheit unité unidad unidade единица 单位",
            "note bemerkung anmerkung remarque nota observação примечание 备注 備考",
            "better besser",
            "date datum fecha дата 日期",
            "price preis prix precio preço цена 价格",
            "s sekunden secondes segundos secondi detik с сек 秒",
            "ms millisekunden millisecondes milisegundos мс 毫秒",
            "µs мкс 微秒",
            "ns нс 纳秒"};
        QHash<QString, QString> all;
        for (const QString& line : lines) {
            for (const QString& other : line.split(' ').sliced(1)) {
                all.insert(other, line.section(' ', 0, 0));
            }
        }
        return all;
    }();
    return english.value(word, word);
}

} // namespace benchloupe::tables
