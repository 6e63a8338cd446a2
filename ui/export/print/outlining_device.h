// Passes what is painted on to a PDF or an SVG, with text as outlines. The words go too, unseen, so that they can still
// be searched for, copied and read aloud.
#pragma once

#include <QPaintEngine>

namespace kinetape {

class OutliningDevice : public QPaintDevice {
public:
    enum class Outlines : std::uint8_t {
        AllText,    // for an SVG, whose reader may not have the font
        ShapedText, // for a PDF, which embeds the font but cannot name the joined letters of Arabic, Thai and the like
    };

    OutliningDevice(QPaintDevice& target, Outlines outlines);

    QPaintEngine* paintEngine() const override { return m_engine.get(); }

protected:
    int metric(PaintDeviceMetric metric) const override;

private:
    const QPaintDevice& m_target;
    std::unique_ptr<QPaintEngine> m_engine;
};

} // namespace kinetape
