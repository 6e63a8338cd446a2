// Tracker's projects, which hold positions in pixels and frames, and the calibration that converts them.
#include "core/motion/geometry.h"
#include "core/sheets/formats.h"

#include <map>

namespace kinetape {
namespace {

/// Where the axes lie in the picture, whose own y runs downwards.
struct TrackerAxes {
    Vec2 origin;
    Vec2 scale{1, 1}; // pixels in one unit of length
    double degrees = 0;

    Vec2 positionOf(Vec2 pixel) const
    {
        const Vec2 upright{(pixel.x - origin.x) / scale.x, (origin.y - pixel.y) / scale.y};
        const Vec2 along = fromPolar(1, degrees);
        return {dot(along, upright), cross(along, upright)};
    }
};

struct PointMass {
    std::string name;
    std::vector<std::pair<std::int64_t, Vec2>> marks; // by frame
};

/// The project is a tree of objects, each with a class and with properties that have names.
class TrackerProject : public XmlHandler {
public:
    void start(const XmlElement& element) override
    {
        m_text.clear();
        const std::string_view name = element.attribute(element.name == "object" ? "class" : "name").substr(0, 200);
        if (element.name != "object") {
            m_properties.emplace_back(name);
            return;
        }
        m_classes.emplace_back(name.substr(name.rfind('.') + 1));
        // An object in a list is the value of a property such as "[23]".
        const std::int64_t frame =
            m_properties.empty() ? 0 : QByteArray::fromStdString(m_properties.back()).mid(1).replace(']', "").toInt();
        if (m_classes.back() == "PointMass")
            masses.emplace_back();
        else if (m_classes.back() == "PointMass$FrameData" && isWithin("PointMass"))
            masses.back().marks.emplace_back(frame, Vec2());
        else if (m_classes.back() == "ImageCoordSystem$FrameData")
            m_newAxes = &(axes[frame] = {});
    }

    void text(std::string_view part) override
    {
        m_text += isInFrameTimes() ? part : part.substr(0, maxCellBytes - std::min(maxCellBytes, m_text.size()));
    }

    void end(std::string_view name) override
    {
        if (name == "object") {
            m_classes.pop_back();
            return;
        }
        if (!m_classes.empty())
            set(m_classes.back(), m_properties.back());
        m_properties.pop_back();
    }

    /// None for a frame that Tracker leaves out, as it is not a step of the clip. Without a clock, it counts frames.
    std::optional<double> timeOf(std::int64_t frame) const
    {
        const double first = clip("startframe", 0);
        double frames = static_cast<double>(frame) - first;
        const double steps = frames / clip("stepsize", 1);
        if (steps < 0 || steps != std::floor(steps) || steps >= clip("stepcount", infinity))
            return std::nullopt;
        // A phone's frames are uneven. Their own times are stretched so that the clip keeps its mean interval.
        const double last = first + (clip("stepcount", 0) - 1) * clip("stepsize", 1);
        if (first >= 0 && last > first && frame >= 0
            && std::max(last, first + frames) < static_cast<double>(m_frameTimes.size())) {
            const auto since = [&](double each) {
                return m_frameTimes[static_cast<std::size_t>(each)] - m_frameTimes[static_cast<std::size_t>(first)];
            };
            frames = since(last) > 0 ? since(first + frames) * (last - first) / since(last) : frames;
        }
        return hasClock() ? (clip("starttime", 0) + frames * clip("delta_t", 0)) / 1000 : frames;
    }

    const TrackerAxes& axesAt(std::int64_t frame) const
    {
        const auto later = axes.upper_bound(frame);
        return (later == axes.begin() ? later : std::prev(later))->second;
    }

    bool hasClock() const { return clip("delta_t", 0) > 0; }
    double clip(const char* key, double usual) const { return m_clip.contains(key) ? m_clip.at(key) : usual; }

    std::vector<PointMass> masses;
    std::map<std::int64_t, TrackerAxes> axes; // keyed by the first frame that they apply to
    std::string lengthUnit;
    std::string timeUnit = "s";

private:
    bool isInFrameTimes() const
    {
        return m_properties.size() > 1 && m_properties[m_properties.size() - 2] == "start_times";
    }
    bool isWithin(const char* outer) const { return m_classes.size() > 1 && m_classes[m_classes.size() - 2] == outer; }

    void set(const std::string& owner, const std::string& property)
    {
        const double number = QByteArrayView(m_text).trimmed().toDouble();
        if (isInFrameTimes()) {
            const QString list = QString::fromStdString(m_text).remove(u'{').remove(u'}');
            for (const QStringView time : list.tokenize(u',', Qt::SkipEmptyParts))
                m_frameTimes.push_back(time.toDouble());
        } else if (owner == "TrackerPanel" && (property == "length_unit" || property == "time_unit")) {
            (property == "time_unit" ? timeUnit : lengthUnit) = m_text;
        } else if ((owner == "VideoClip" || owner.ends_with("ClipControl")) && m_clip.size() < 100) {
            m_clip[property] = number;
        } else if (owner == "PointMass" && property == "name") {
            masses.back().name = m_text;
        } else if (owner == "PointMass$FrameData" && isWithin("PointMass") && (property == "x" || property == "y")
                   && !masses.back().marks.empty()) {
            masses.back().marks.back().second[property == "x" ? Axis::X : Axis::Y] = number;
        } else if (owner == "ImageCoordSystem$FrameData") {
            setInAxes(property, number);
        }
    }

    void setInAxes(const std::string& property, double number)
    {
        const Axis axis = property.starts_with('x') ? Axis::X : Axis::Y;
        if (property == "angle")
            m_newAxes->degrees = std::isfinite(number) ? number : 0;
        else if (property.ends_with("origin"))
            m_newAxes->origin[axis] = number;
        else if (property.ends_with("scale"))
            m_newAxes->scale[axis] = number;
    }

    std::vector<std::string> m_classes;
    std::vector<std::string> m_properties;
    std::string m_text;
    std::map<std::string, double> m_clip; // times are in milliseconds
    std::vector<double> m_frameTimes;
    TrackerAxes* m_newAxes = nullptr;
};

/// Each column is written as a row.
void addColumnsOf(const PointMass& mass, const TrackerProject& project, Sheet& columns)
{
    const bool isCalibrated = project.axes.begin()->second.scale != Vec2{1, 1};
    const std::string unit = !isCalibrated              ? " (px)"
                           : project.lengthUnit.empty() ? ""
                                                        : " (" + project.lengthUnit + ')';
    for (const std::optional<Axis> axis : {std::optional<Axis>(), std::optional(Axis::X), std::optional(Axis::Y)}) {
        columns.add(axis ? "" : mass.name);
        columns.add(axis ? (axis == Axis::X ? 'x' : 'y') + unit
                         : "t (" + (project.hasClock() ? project.timeUnit : "frames") + ')');
        for (const auto& [frame, pixel] : mass.marks) {
            if (const std::optional<double> time = project.timeOf(frame)) {
                const double value = axis ? project.axesAt(frame).positionOf(pixel)[*axis] : *time;
                columns.add(QByteArray::number(value, 'g', 15).toStdString());
            }
        }
        columns.endRow();
    }
}

} // namespace

Sheet readTrackerProject(const XmlReader& read, std::size_t bytes)
{
    TrackerProject project;
    read(project);
    std::erase_if(project.masses, [](const PointMass& mass) { return mass.marks.empty(); });
    if (project.masses.empty())
        throw Refusal({QT_TRANSLATE_NOOP("Core", "This Tracker project has no point mass with marked positions.")});
    if (project.axes.empty())
        throw damagedFile();
    Sheet columns(bytes);
    columns.storesNumbers = true;
    for (const PointMass& mass : project.masses)
        addColumnsOf(mass, project, columns);
    return columns.transposed();
}

} // namespace kinetape
