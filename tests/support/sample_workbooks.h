// Small workbooks and projects, written as other programs write them.
#pragma once

#include "tests/support/program.h"
#include "tests/support/tables.h"

#include <QTemporaryDir>

#include <zip.h>

namespace kinetape {

using Documents = std::vector<std::pair<QByteArray, QByteArray>>;

inline QByteArray zipped(const Documents& documents)
{
    const QTemporaryDir folder;
    zip_t* archive = zip_open(qPrintable(folder.filePath("a.zip")), ZIP_CREATE, nullptr);
    for (const auto& [name, content] : documents) {
        zip_source_t* source = zip_source_buffer(archive, content.data(), static_cast<zip_uint64_t>(content.size()), 0);
        const zip_int64_t index = zip_file_add(archive, name.data(), source, 0);
        zip_set_file_compression(archive, static_cast<zip_uint64_t>(index), ZIP_CM_DEFLATE, 1);
    }
    zip_close(archive);
    return contentsOf(folder.filePath("a.zip"));
}

/// Each sheet is a name and the XML of its rows. The shared strings are "t (s)" and "x (cm)". Style 1 is a stopwatch's,
/// 2 a date with its time, 3 hours and minutes, and 4 milliseconds.
inline Documents xlsxDocuments(const Documents& sheets)
{
    QByteArray list;
    QByteArray links = R"(<Relationship Id="s" Type="x/sharedStrings" Target="sharedStrings.xml"/>)";
    Documents all;
    for (const auto& [name, rows] : sheets) {
        const QByteArray id = QByteArray::number(std::ssize(all));
        list += R"(<sheet name=")" + name + R"(" r:id="r)" + id + R"("/>)";
        links += R"(<Relationship Id="r)" + id + R"(" Type="x/worksheet" Target="/xl/s)" + id + R"(.xml"/>)";
        all.emplace_back("xl/s" + id + ".xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>");
    }
    all.emplace_back("xl/workbook.xml", "<workbook><sheets>" + list + "</sheets></workbook>");
    all.emplace_back("xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>");
    all.emplace_back("xl/sharedStrings.xml", "<sst><si><t>t (s)</t><rPh><t>min</t></rPh></si>"
                                             "<si><r><t>x </t></r><r><t>(cm)</t></r></si></sst>");
    all.emplace_back("xl/styles.xml", R"(<styleSheet><numFmt numFmtId="164" formatCode="yyyy\-mm\-dd hh:mm:ss.000"/>
        <numFmt numFmtId="165" formatCode="0&quot; ms&quot;"/>
        <cellXfs><xf numFmtId="2"/><xf numFmtId="47"/><xf numFmtId="164"/><xf numFmtId="20"/><xf numFmtId="165"/></cellXfs></styleSheet>)");
    return all;
}

inline QByteArray xlsxParabola()
{
    return R"(<row r="2"><c r="B2" t="s"><v>0</v></c><c r="D2" t="s"><v>1</v></c></row>)"
         + parabolaRows(R"(<row><c r="B9"><f>1+2</f><v>T</v></c><c r="D9"><v>cm</v></c></row>)");
}

/// Squares against times that are stored as days.
inline QByteArray xlsxTimes(int style, double firstDay, double step)
{
    QByteArray rows = R"(<row><c t="inlineStr"><is><t>Time</t></is></c><c t="s"><v>1</v></c></row>)";
    for (int row = 0; row < 5; ++row)
        rows += QString(R"(<row><c s="%1"><v>%2</v></c><c><v>%3</v></c></row>)")
                    .arg(style)
                    .arg(firstDay + row * step / 86400, 0, 'g', 17)
                    .arg(100 * row * row)
                    .toUtf8();
    return zipped(xlsxDocuments({{"Times", rows}}));
}

inline QByteArray odsContent(const QByteArray& rows)
{
    return R"(<office:document-content><table:table table:name="Ramp">)" + rows
         + "</table:table></office:document-content>";
}

inline QByteArray odsParabola()
{
    return odsContent(
        R"(<table:table-row table:number-rows-repeated="3"><table:table-cell/></table:table-row><table:table-row>
            <table:table-cell><text:p>t</text:p><office:annotation><text:p>(min)</text:p></office:annotation></table:table-cell>
            <table:table-cell table:number-columns-repeated="2"><text:p>x</text:p><text:p>(cm)</text:p></table:table-cell></table:table-row>)"
        + parabolaRows(
              R"(<table:table-row><table:table-cell office:time-value="P@0H0MTS"><text:p>0</text:p></table:table-cell>
              <table:table-cell table:number-columns-repeated="2" office:value="cm"><text:p>1,0</text:p></table:table-cell>
              <table:table-cell table:number-columns-repeated="16000"/></table:table-row>)")
              .replace('@', 'T')
        + R"(<table:table-row table:number-rows-repeated="1048000"><table:table-cell/></table:table-row>)");
}

/// The x axis points up the picture, at 200 pixels to the unit. Every second frame from the tenth is a step.
inline QByteArray trackerProject(const QByteArray& scale = "200")
{
    const auto object = [](const QByteArray& kind, const QByteArray& inside) -> QByteArray {
        return R"(<object class="org.opensourcephysics.)" + kind + R"(">)" + inside + "</object>";
    };
    const auto property = [](const QByteArray& name, const QByteArray& value) -> QByteArray {
        return R"(<property name=")" + name + R"(">)" + value + "</property>";
    };
    QByteArray marks;
    for (int frame = 8; frame <= 20; ++frame) {
        const double t = (frame - 10) * 0.05;
        marks += property('[' + QByteArray::number(frame) + ']',
                          object("PointMass$FrameData", property("x", QByteArray::number(100 + 600 * t * t))
                                                            + property("y", QByteArray::number(400 - 200 * t * t))));
    }
    const QByteArray axes = property("xorigin", "100") + property("yorigin", "400") + property("angle", "90")
                          + property("xscale", scale) + property("yscale", scale);
    return R"(<?xml version="1.0" encoding="UTF-8"?>)"
         + object("TrackerPanel",
                  property("videoclip", object("VideoClip", property("startframe", "10") + property("stepsize", "2")
                                                                + property("stepcount", "5")))
                      + property("clipcontrol", object("StepperClipControl", property("delta_t", "50")))
                      + property("coords", object("ImageCoordSystem",
                                                  property("[0]", object("ImageCoordSystem$FrameData", axes))))
                      + property("length_unit", "cm")
                      + property("item", object("PointMass", property("name", "ball") + property("framedata", marks))));
}

inline QByteArray loggerProProject()
{
    const auto column = [](const QByteArray& name, const QByteArray& unit, const QByteArray& cells) -> QByteArray {
        return "<DataColumn><DataObjectName>" + name + "</DataObjectName><ColumnUnits>" + unit
             + "</ColumnUnits><ColumnCells>\n" + cells + "</ColumnCells></DataColumn>";
    };
    const auto set = [&](const QByteArray& name, const QByteArray& flags, const QByteArray& positions) -> QByteArray {
        return "<DataSet><DataSetName>" + name + "</DataSetName>" + flags + column("Time", "s", parabolaRows("T"))
             + column("Position", "cm", positions) + column("Velocity", "m/s", parabolaRows("V")) + "</DataSet>";
    };
    return "\n<Document>" + set("Run 1", "", parabolaRows("cm")) + set("Latest", "", "100\nZ1 1:\n150\n137.5\n100\n")
         + set("Guess", "<DataSetPrediction>1</DataSetPrediction>", parabolaRows("F")) + "</Document>";
}

} // namespace kinetape
