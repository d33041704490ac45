list(APPEND uses draw)
