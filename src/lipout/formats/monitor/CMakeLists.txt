lipout_extend_module(formats
    COMPONENTS conversation message splitter)
