import { deepEqual, ok } from "node:assert/strict";
import { readClassList } from "@/features/classes/class_list.ts";

const read = (text, order?) =>
  readClassList(text, order).pupils?.map(({ name, schoolId }) => `${name}|${schoolId ?? ""}`);

Deno.test("a class list as people save it gives the same class as a clean one", () => {
  const lists = [
    "Anna Smith\tS01\nCan de Kaya\tS02",
    "\ufeffAnna Smith;S01\r\n\r\n;\r\n Can de Kaya ; S02\r\n",
    '"Anna Smith","S01"\n"Can de Kaya","S02"',
    "Name,Student ID\nAnna Smith,S01\nCan de Kaya,S02",
    "Class 7b\n\nNr.\tSurname\tFirst name\tID\n1\tSmith\tAnna\tS01\n2\tde Kaya\tCan\tS02",
    "Name;Vorname;Geburtstag;Schüler-ID\nSmith;Anna;1.2.2015;S01\nde Kaya;Can;3.4.2015;S02",
    "Nombre;Apellidos;Matrícula\nAnna;Smith;S01\nCan;de Kaya;S02",
    "Nombre,Apellido(s),Número de ID\nAnna,Smith,S01\nCan,de Kaya,S02",
    "Number,Preferred name,Surname,Admission No\n1,Anna,Smith,S01\n2,Can,de Kaya,S02",
    "7b\nNombre y apellidos;ID-Nummer\nAnna Smith;S01\nCan de Kaya;S02",
    "Anna Smith\t7b\tS01\nCan de Kaya\t7b\tS02",
    "Student Number\tLast_Name\tFirst_Name\tGrade_Level\nS01\tSmith\tAnna\t7\nS02\tde Kaya\tCan\t7",
    "Legal Surname,Legal Forename,UPN,Reg Group\nSmith,Anna,S01,7B\nde Kaya,Can,S02,7B\nTotal: 2,,",
    "S01\tAnna Smith\nS02\tCan de Kaya",
    "1\tAnna Smith\tS01\n2\tCan de Kaya\tS02",
    "Year 7\nAnna Smith\tS01\nCan de Kaya\tS02\n",
  ];
  for (const list of lists) deepEqual(read(list), ["Anna Smith|S01", "Can de Kaya|S02"], list);
});

Deno.test("names alone are read whole, whatever their script, numbering or header", () => {
  for (
    const list of [
      "Anna Smith\n山田 花子\nAnna Smith",
      "Pupils\n1. Anna Smith\n2. 山田 花子\n3. Anna Smith",
    ]
  ) {
    deepEqual(read(list), ["Anna Smith|", "山田 花子|", "Anna Smith|"], list);
  }
  deepEqual(read("7b\nAnna Last\nBen"), ["Anna Last|", "Ben|"]);
  deepEqual(read("Pupil 1\t11\nPupil 2\t12"), ["Pupil 1|11", "Pupil 2|12"]);
  deepEqual(read("Anna, Ben, Clara"), ["Anna|", "Ben|", "Clara|"]);
  deepEqual(read("Mia\nLeo\tleo.k\nAda\tada@school.example"), [
    "Mia|",
    "Leo|leo.k",
    "Ada|ada@school.example",
  ]);
});

Deno.test("two columns of names with no header are asked about", () => {
  const list = "Smith, Anna\nKaya, Can";
  for (
    const text of [list, "anna\tlee\nali\tal-Hassan", "Anna\n\tBen", "Lee, Anna\nKing, Martin, Jr."]
  ) {
    ok("doubt" in readClassList(text), text);
  }
  deepEqual(read(list, "last-first"), ["Anna Smith|", "Can Kaya|"]);
  deepEqual(read(list, "first-last"), ["Smith Anna|", "Kaya Can|"]);
  deepEqual(read(list, "name-id"), ["Smith|Anna", "Kaya|Can"]);
});
