/* xxHash includes this, and with its checks off uses nothing from it. */
