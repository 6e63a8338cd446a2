// A picture of the stage, a chart or all of them, drawn by the window's own widgets but never shown.
#pragma once

#include "ui/motion/pictures.h"

namespace kinetape {

enum class PictureFormat : std::uint8_t { Png, Svg, Pdf };

/// Chooses the format by the file's extension. Throws a `Refusal` for an unknown one.
PictureFormat pictureFormatOf(const QString& path);

class Figure {
public:
    static constexpr QSize usualSize{1600, 900};

    /// It has the original's playhead and zoom, and always the light theme.
    Figure(const Session& original, const Selection& selection, QSize size);

    QByteArray encoded(PictureFormat format);
    QImage image();
    /// Draws at the figure's size, from the painter's origin.
    void draw(QPainter& painter);

private:
    Session m_session;
    QWidget m_content;
    QSize m_size;
};

} // namespace kinetape
