package dev.covey.net.patch;

import java.io.IOException;
import java.io.OutputStream;

/** Bytes that are produced in pieces. */
interface Contents {
    void writeTo(OutputStream out) throws IOException;
}
