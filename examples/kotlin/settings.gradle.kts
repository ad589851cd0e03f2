// snippet: settings
pluginManagement { repositories { mavenCentral() } }

rootProject.name = "coins"
// snippet: end
