#include "native/outlet.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <system_error>

#include "base/budget.hpp"

namespace snortlab::api {
namespace {

constexpr int pause_milliseconds = 10;
constexpr double seconds_after_limit = 0.2;

/// As much as a pipe with room is sure to take at once, in whole lines if there are any.
std::string_view piece_of(std::string_view lines) {
  int room = PIPE_BUF;
#ifdef F_GETPIPE_SZ
  if (int unread = 0; ioctl(STDOUT_FILENO, FIONREAD, &unread) == 0 && unread == 0)
    room = std::max(room, fcntl(STDOUT_FILENO, F_GETPIPE_SZ));
#endif
  const std::string_view piece = lines.substr(0, room);
  const std::size_t end = piece.rfind('\n');
  return end == std::string_view::npos ? piece : piece.substr(0, end + 1);
}

}  // namespace

Outlet::Outlet(Limits limits) {
  limits.progress = nullptr;
  budget_ = std::make_unique<base::Budget>(std::move(limits));
}

Outlet::~Outlet() = default;

bool Outlet::write(std::string_view lines) {
  if (pollfd output{STDOUT_FILENO, 0, 0}; lines.empty()) return poll(&output, 1, 0) <= 0;
  const bool is_file = lseek(STDOUT_FILENO, 0, SEEK_CUR) >= 0;
  while (!lines.empty()) {
    wait_for_room(STDOUT_FILENO);
    const std::string_view piece = is_file ? lines : piece_of(lines);
    if (const auto written = ::write(STDOUT_FILENO, piece.data(), piece.size()); written >= 0)
      lines.remove_prefix(static_cast<std::size_t>(written));
    else if (errno == EPIPE)
      return false;
    else if (errno != EINTR && errno != EAGAIN)
      throw InputError("standard output: " + std::generic_category().message(errno));
  }
  return true;
}

bool Outlet::has_room_for_message() {
  return base::until_limit([this] { wait_for_room(STDERR_FILENO); }).empty();
}

void Outlet::wait_for_room(int descriptor) {
  pollfd output{descriptor, POLLOUT, 0};
  for (int pause = 0; poll(&output, 1, pause) <= 0; pause = pause_milliseconds) {
    if (!budget_->exhausted()) continue;
    if (!last_moment_) last_moment_ = budget_->seconds() + seconds_after_limit;
    if (budget_->seconds() > *last_moment_) budget_->check();
  }
}

}  // namespace snortlab::api
