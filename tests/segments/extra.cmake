list(APPEND uses decide periodic certificate_io)
