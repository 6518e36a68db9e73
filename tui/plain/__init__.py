"""Line mode: plain sentences out, typed commands in."""
