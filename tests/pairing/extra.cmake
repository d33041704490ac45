list(APPEND uses check)
