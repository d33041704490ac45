list(APPEND uses certificate_io)
