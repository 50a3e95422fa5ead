export const isLoopback = () => /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** Whether a link to this page is of no use to anyone else. */
export const isOnlyHere = () => location.protocol === "file:" || isLoopback();
