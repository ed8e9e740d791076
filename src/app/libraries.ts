// The built file holds modules in the order of their first import, and gzip looks back only 32 kB. With the
// libraries first, Skein's own code is one unbroken stretch, and the file is smaller. Nothing else depends on this.
import 'read-excel-file/universal';
import 'papaparse';
import 'react-dom/client';
import 'react/jsx-runtime';
import 'immer';
import 'idb';
import 'valibot';
import 'zustand';
import 'lucide-react';
import 'pure-rand/distribution/uniformInt';
import 'pure-rand/generator/xoroshiro128plus';
