#pragma once

#include <string>

#include "draw/diagram.hpp"
#include "snortlab/draw.hpp"

namespace snortlab::api {

Figure board_figure(const Board& board, const draw::Overlay& overlay, const DrawOptions& options,
                    const std::string& caption = {});

}  // namespace snortlab::api
