import { defineWords } from '../../../words/word.js';

export const w = defineWords({
  principal: {
    en: 'principal|{,initial }{investment,deposit}|loan',
    pt: 'capital{, inicial}|empréstimo|aplicação',
    es: 'capital{, inicial}|préstamo|depósito|inversión',
  },
  interest: { en: 'interest', pt: 'juro{,s}', es: 'interés|intereses' },
  amount: {
    en: '{final,total,accumulated} {amount,balance,value}|amount|balance|future value',
    pt: 'montante{, final}|valor final',
    es: 'capital final|monto{, final}|montante',
  },
  rate: {
    en: '{,interest }rate{, of interest}',
    pt: 'taxa{, de juros}',
    es: 'tasa{, de interés}|tipo de interés|rédito',
  },
  time: { en: 'time', pt: 'tempo|prazo', es: 'tiempo|plazo' },
  simple: { en: 'simple', pt: 'simples', es: 'simple{,s}' },
  compound: { en: 'compound', pt: 'composto{,s}', es: 'compuesto{,s}' },
  compounded: {
    en: 'compounded',
    pt: 'capitalizad{o,a}{,s}|com capitalização',
    es: 'capitalizable{,s}|con capitalización',
  },
  yearly: {
    en: 'annual{,ly}|yearly|{per,a} year|per annum',
    pt: 'ao ano|anual{,mente}|a . a .',
    es: 'anual{,es,mente}|al año',
  },
  halfYearly: {
    en: 'semi{,-}annually',
    pt: 'ao semestre|semestral{,mente}',
    es: 'semestral{,mente}',
  },
  quarterly: { en: 'quarterly', pt: 'ao trimestre|trimestral{,mente}', es: 'trimestral{,mente}' },
  monthly: {
    en: 'monthly|{per,a} month',
    pt: 'ao mês|mensal{,mente}|a . m .',
    es: 'mensual{,es,mente}|al mes',
  },
  invests: {
    en: '{invest,deposit}{,s,ed}',
    pt: 'aplic{a,ou}|invest{e,iu}|deposit{a,ou}',
    es: 'invierte|invirtió|deposit{a,ó,amos}|se {invierten,depositan,colocan}',
  },
  borrows: { en: 'borrow{,s,ed}', pt: '', es: '' },
  invested: {
    en: '{,is ,was ,are ,were }{invested,deposited,borrowed}',
    pt: '{,é ,foi ,foram }{aplicad,investid}{o,a}{,s}',
    es: '{,es ,fue }{invertid,depositad,colocad}{o,a}{,s}|se {invierte,deposita,coloca}',
  },
  inAccount: {
    en: 'in {a bank,an account,a savings account}',
    pt: 'em um banco',
    es: 'en {un banco,una cuenta}',
  },
  at: {
    en: 'at|with|{that,which} {pays,earns}|paying|earning',
    pt: 'a|à|com|sob|{no,em,sob o} regime de',
    es: 'a|al|con',
  },
  on: {
    en: 'on|for|of|{earned,paid} on',
    pt: 'de|sobre|{produzido,gerado,obtido}{,s} por',
    es: 'de|sobre|que {produce,producen,genera,generan}|{producido,generado}{,s} por',
  },
  lasting: {
    en: 'for|after|over|in|at the end of',
    pt: 'por|durante|em|após|ao final de|depois de',
    es: 'durante|en|por|al cabo de|después de|tras',
  },
  amountOf: { en: '{,total }amount of', pt: 'montante d{e,os}', es: '' },
  earned: { en: 'earned|paid|owed', pt: '', es: '' },
  obtained: {
    en: '',
    pt: 'obtido{,s}|produzido{,s}|gerado{,s}',
    es: 'obtenido{,s}|producido{,s}|generado{,s}',
  },
  pays: { en: 'pay{,s}|paid', pt: '', es: '' },
  earns: {
    en: 'earn{,s,ed}|is earned',
    pt: 'rende{,u,rá}|produz{,iu}',
    es: 'produce{,n}|produjo|genera{,n}',
  },
  amountsTo: {
    en: 'that will {amount,grow} to',
    pt: 'que produz um montante de',
    es: 'que se convierte en',
  },
  whatInterest: { en: '', pt: '', es: 'qué interés' },
  inAll: {
    en: 'how much {,money }{will be,is} in the account|how much will it be worth',
    pt: '',
    es: '',
  },
});
