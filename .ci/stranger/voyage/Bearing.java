package game;

record Bearing(int degrees) {}
