package dev.covey.zones.internal.ledger;

import java.util.ArrayList;
import java.util.List;

/**
 * What a zone has made of one neighbour's parcels. It is also the receipt that the neighbour gets.
 *
 * @param answered how far it has taken or refused them
 * @param refusals those that it has refused, until the neighbour says that it has them back for good
 * @param lastForgotten the number of the latest refusal that has left that list, or 0
 */
public record Inflow(Mark answered, List<Refusal> refusals, long lastForgotten) {
    public static final Inflow EMPTY = new Inflow(Mark.START, List.of(), 0);

    /** How many parcels a zone sends beyond those that it has durably settled. It bounds the refusals. */
    public static final int WINDOW = 256;

    public static final int MAX_REASON_CHARS = 400;

    /** Returns the flow after an offer was taken, or refused for a reason that is not empty. */
    public Inflow after(Offered offer, String refusal) {
        Mark next = answered.after(offer.parcel());
        List<Refusal> kept = new ArrayList<>();
        long forgotten = lastForgotten;
        for (Refusal each : refusals) {
            if (each.number() > offer.settled()) {
                kept.add(each);
            } else {
                forgotten = each.number();
            }
        }
        if (!refusal.isEmpty()) {
            kept.add(new Refusal(next.count(), refusal.substring(0, Math.min(refusal.length(), MAX_REASON_CHARS))));
        }
        return new Inflow(next, kept, forgotten);
    }

    /** Returns why the parcel with this number was refused, or the empty string. */
    public String refusalOf(long number) {
        for (Refusal refusal : refusals) {
            if (refusal.number() == number) {
                return refusal.reason();
            }
        }
        return "";
    }

    /** Returns whether this is an answer to that flow, and has all that it needs to settle. It is unless a zone was restored. */
    public boolean answers(Outflow flow) {
        return flow.passes(answered) && lastForgotten <= flow.settled().count();
    }

    /** Why the parcel with a number, counted from 1, was not taken. */
    public record Refusal(long number, String reason) {}
}
