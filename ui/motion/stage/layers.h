// The z values of the stage's items, from the back to the front.
#pragma once

namespace kinetape::layer {

inline constexpr double scenery = 0;
inline constexpr double ruler = 1;
inline constexpr double label = 2;
inline constexpr double otherRuns = 3;
inline constexpr double path = 4;
inline constexpr double trail = 5;
inline constexpr double movingPiece = 6;
inline constexpr double arrow = 7;
inline constexpr double body = 8;
inline constexpr double shortArrow = 9;
inline constexpr double handle = 10;

/// The runs beside the main one all lie behind it, in the same order among themselves.
inline double ofRun(bool isMain, double z)
{
    return isMain ? z : otherRuns + z / 100;
}

} // namespace kinetape::layer
