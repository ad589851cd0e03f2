package dev.covey.postgres.internal;

/** The ratings within a tolerance, to the last bit. A plain sum and difference would round otherwise than selection's rule. */
record RatingRange(double min, double max) {
    static RatingRange around(double rating, double tolerance) {
        return new RatingRange(-highest(-rating, tolerance), highest(rating, tolerance));
    }

    private static double highest(double rating, double tolerance) {
        double inside = rating;
        double outside = Double.MAX_VALUE;
        if (outside - rating <= tolerance) {
            return outside;
        }
        while (Math.nextUp(inside) < outside) {
            double middle = Math.min(Math.nextDown(outside), Math.max(Math.nextUp(inside), inside / 2 + outside / 2));
            if (middle - rating <= tolerance) {
                inside = middle;
            } else {
                outside = middle;
            }
        }
        return inside;
    }
}
