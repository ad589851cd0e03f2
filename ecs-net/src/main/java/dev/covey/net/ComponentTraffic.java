package dev.covey.net;

/**
 * What one replicated component or resource has cost a server so far.
 *
 * @param type its class, which all run-time types share
 * @param name its stable name
 * @param bits the bits of its fields, summed over all clients, without the headers of records and datagrams
 * @param clamped how often one of its fields was outside its {@link Quantize} range, or not a number
 */
public record ComponentTraffic(Class<?> type, String name, long bits, long clamped) {}
