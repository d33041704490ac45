list(APPEND uses portable)
